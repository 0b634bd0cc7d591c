"""Whether a certificate's holder could see its course's answers."""

from skillnet.db.migrations import apply_sql_beside

revision = "0046"
down_revision = "0045"


def upgrade() -> None:
    apply_sql_beside(__file__)
