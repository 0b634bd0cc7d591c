"""A topic can be required for the certificate without being critical."""

from skillnet.db.migrations import apply_sql_beside

revision = "0049"
down_revision = "0048"


def upgrade() -> None:
    apply_sql_beside(__file__)
