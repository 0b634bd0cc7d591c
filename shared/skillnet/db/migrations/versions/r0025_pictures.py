"""Pictures, and corrected readings of a manual."""

from skillnet.db.migrations import apply_sql_beside

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    apply_sql_beside(__file__)
