"""A topic can be required for the certificate without being critical."""

from skillnet.db.migrations import apply_sql_beside

revision = "0050"
down_revision = "0049"


def upgrade() -> None:
    apply_sql_beside(__file__)
