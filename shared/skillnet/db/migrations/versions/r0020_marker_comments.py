"""A marker's comment leaves a revocation when the learner erases their data."""

from skillnet.db.migrations import apply_sql_beside

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    apply_sql_beside(__file__)
