"""Time zones, and the manual that each fixed lesson follows."""

from skillnet.db.migrations import apply_sql_beside

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    apply_sql_beside(__file__)
