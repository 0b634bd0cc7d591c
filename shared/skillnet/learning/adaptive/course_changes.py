"""What publishing a course's topics means for the people who take it."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.learning import rounds
from skillnet.learning.adaptive import dealt_questions, retraining_sql
from skillnet.learning.rounds import Settled
from skillnet.records import skills_sql

__all__ = ["Settled"]


def follow_publication(
    platform: Platform, tx: Tx, course_id: UUID, retrain: Sequence[UUID]
) -> Settled:
    """Under the course's lock, once the topics are published."""
    skills_sql.name_after_nodes(tx, course_id)
    settled = rounds.settle_course(tx, course_id, retrain, platform.now())
    dealt_questions.withdraw_outdated(platform, tx, retrain)
    retraining_sql.bar_skipping(tx, retrain)
    return settled
