"""Webhooks, and the outbox and log of their deliveries."""

from skillnet.db.migrations import apply_sql_beside

revision = "0040"
down_revision = "0039"


def upgrade() -> None:
    apply_sql_beside(__file__)
