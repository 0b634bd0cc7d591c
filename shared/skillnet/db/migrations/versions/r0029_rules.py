"""Topics that cover part of a section, and the account of a manual's rules."""

from skillnet.db.migrations import apply_sql_beside

revision = "0029"
down_revision = "0028"


def upgrade() -> None:
    apply_sql_beside(__file__)
