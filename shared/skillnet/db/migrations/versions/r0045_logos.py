"""Each organisation's logo, and the icons that are made from it."""

from skillnet.db.migrations import apply_sql_beside

revision = "0045"
down_revision = "0044"


def upgrade() -> None:
    apply_sql_beside(__file__)
