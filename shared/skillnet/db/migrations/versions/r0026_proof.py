"""Topics that are read and confirmed."""

from skillnet.db.migrations import apply_sql_beside

revision = "0026"
down_revision = "0025"


def upgrade() -> None:
    apply_sql_beside(__file__)
