"""Topics that are for some jobs only."""

from skillnet.db.migrations import apply_sql_beside

revision = "0030"
down_revision = "0029"


def upgrade() -> None:
    apply_sql_beside(__file__)
