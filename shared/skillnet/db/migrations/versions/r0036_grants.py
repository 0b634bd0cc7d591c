"""Authors and reviewers of single courses."""

from skillnet.db.migrations import apply_sql_beside

revision = "0036"
down_revision = "0035"


def upgrade() -> None:
    apply_sql_beside(__file__)
