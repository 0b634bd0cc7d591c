"""Refreshers: a few questions a day on the rules of finished courses."""

from skillnet.db.migrations import apply_sql_beside

revision = "0041"
down_revision = "0040"


def upgrade() -> None:
    apply_sql_beside(__file__)
