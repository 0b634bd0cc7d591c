"""Queries are planned for the usual organisation, and not for the one that asks."""

from skillnet.db.migrations import apply_sql_beside

revision = "0048"
down_revision = "0047"


def upgrade() -> None:
    apply_sql_beside(__file__)
