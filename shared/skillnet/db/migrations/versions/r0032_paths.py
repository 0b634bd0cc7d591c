"""Rules that match a department, and rules that are the steps of a path."""

from skillnet.db.migrations import apply_sql_beside

revision = "0032"
down_revision = "0031"


def upgrade() -> None:
    apply_sql_beside(__file__)
