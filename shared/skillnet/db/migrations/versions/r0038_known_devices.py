"""The devices on which each person has signed in."""

from skillnet.db.migrations import apply_sql_beside

revision = "0038"
down_revision = "0037"


def upgrade() -> None:
    apply_sql_beside(__file__)
