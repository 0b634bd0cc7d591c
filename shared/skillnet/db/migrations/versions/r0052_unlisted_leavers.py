"""Someone who left only because a staff list lacked them is back when a list has them again."""

from skillnet.db.migrations import apply_sql_beside

revision = "0052"
down_revision = "0051"


def upgrade() -> None:
    apply_sql_beside(__file__)
