"""A single sign-on session lasts only while the provider keeps confirming it."""

from skillnet.db.migrations import apply_sql_beside

revision = "0051"
down_revision = "0050"


def upgrade() -> None:
    apply_sql_beside(__file__)
