"""Training that was done elsewhere."""

from skillnet.db.migrations import apply_sql_beside

revision = "0033"
down_revision = "0032"


def upgrade() -> None:
    apply_sql_beside(__file__)
