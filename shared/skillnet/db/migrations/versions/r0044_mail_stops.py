"""Letters that are followed until SES has taken them, and addresses that take none."""

from skillnet.db.migrations import apply_sql_beside

revision = "0044"
down_revision = "0043"


def upgrade() -> None:
    apply_sql_beside(__file__)
