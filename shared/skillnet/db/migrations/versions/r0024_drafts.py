"""One draft beside a live course, and who changed it last."""

from skillnet.db.migrations import apply_sql_beside

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    apply_sql_beside(__file__)
