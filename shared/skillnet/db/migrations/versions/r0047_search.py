"""Whole passages with a vector for each sentence, and questions that a manual did not answer."""

from skillnet.db.migrations import apply_sql_beside

revision = "0047"
down_revision = "0046"


def upgrade() -> None:
    apply_sql_beside(__file__)
