"""Tokens with which other systems call the API."""

from skillnet.db.migrations import apply_sql_beside

revision = "0039"
down_revision = "0038"


def upgrade() -> None:
    apply_sql_beside(__file__)
