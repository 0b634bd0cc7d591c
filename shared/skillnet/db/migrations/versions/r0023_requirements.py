"""The requirements of a round, for every kind of course."""

from skillnet.db.migrations import apply_sql_beside

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    apply_sql_beside(__file__)
