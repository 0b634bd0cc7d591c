"""A lesson can lose the job title that it was written for, or be deleted."""

from skillnet.db.migrations import apply_sql_beside

revision = "0049"
down_revision = "0048"


def upgrade() -> None:
    apply_sql_beside(__file__)
