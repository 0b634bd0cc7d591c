"""Local days, withdrawals, sane dates, and what was true before each change."""

from skillnet.db.migrations import apply_sql_beside

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    apply_sql_beside(__file__)
