"""Leaving dates, departments, and the columns chosen for staff lists."""

from skillnet.db.migrations import apply_sql_beside

revision = "0027"
down_revision = "0026"


def upgrade() -> None:
    apply_sql_beside(__file__)
