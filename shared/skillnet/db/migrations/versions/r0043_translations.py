"""One course in many languages."""

from skillnet.db.migrations import apply_sql_beside

revision = "0043"
down_revision = "0042"


def upgrade() -> None:
    apply_sql_beside(__file__)
