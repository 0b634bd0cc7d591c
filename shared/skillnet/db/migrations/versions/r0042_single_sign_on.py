"""Single sign-on."""

from skillnet.db.migrations import apply_sql_beside

revision = "0042"
down_revision = "0041"


def upgrade() -> None:
    apply_sql_beside(__file__)
