"""What publishing a course's topics means for the people who take it."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.learning.adaptive import amends, progress_sql, retraining_sql
from skillnet.learning.rounds import follow
from skillnet.records import enrollments, rounds


class Settled(Value):
    """How many enrollments a publication touched."""

    retraining: int
    reopened: int
    completed: int


def follow_publication(
    platform: Platform, tx: Tx, course_id: UUID, retrain: Sequence[UUID]
) -> Settled:
    """Under the course's lock, once the topics are published."""
    now = platform.now()
    enrollments.lock_all(tx, course_id)
    with tx.planned_for_many():
        retraining = rounds.open_next(tx, retraining_sql.set_aside(tx, retrain), "retraining", now)
        retraining_sql.restart_outdated_runs(tx, course_id, retrain)
        # Someone who completed it by its fixed lessons owes no topic until there is a retraining.
        reopened = rounds.open_for_new_topics(tx, course_id, now, by_lessons_too=bool(retrain))
        completed = follow(tx, rounds.follow_publication(tx, course_id, "dynamic", now))
    # Also where nobody retrains: the old key may now mark a right answer wrong.
    live = [node.id for node in progress_sql.live_nodes(tx, course_id)]
    amends.make(tx, live)
    retraining_sql.bar_skipping(tx, retrain)
    return Settled(retraining=retraining, reopened=reopened, completed=completed)
