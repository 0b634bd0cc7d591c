"""Checklists, and watching people work through them."""

from skillnet.db.migrations import apply_sql_beside

revision = "0037"
down_revision = "0036"


def upgrade() -> None:
    apply_sql_beside(__file__)
