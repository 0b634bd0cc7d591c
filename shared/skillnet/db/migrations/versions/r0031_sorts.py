"""Sorts of statements, runs that can be given back, and topics mastered by confirming."""

from skillnet.db.migrations import apply_sql_beside

revision = "0031"
down_revision = "0030"


def upgrade() -> None:
    apply_sql_beside(__file__)
