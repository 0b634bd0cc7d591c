"""The sites that a manager is given."""

from skillnet.db.migrations import apply_sql_beside

revision = "0028"
down_revision = "0027"


def upgrade() -> None:
    apply_sql_beside(__file__)
