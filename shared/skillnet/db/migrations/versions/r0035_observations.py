"""Checklists, and watching people work through them."""

from skillnet.db.migrations import apply_sql_beside

revision = "0035"
down_revision = "0034"


def upgrade() -> None:
    apply_sql_beside(__file__)
