"""Completing a static course. Every route to it passes through `settle`."""

from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.learning import rounds
from skillnet.learning.fixed import lesson_order, progress_sql, skills_sql
from skillnet.records import enrollments_sql


def settle(tx: Tx, enrollment_id: UUID, now: datetime) -> bool:
    """After a lesson or a standing changes, under the enrollment's lock. True if that completed it.

    It does not ask how the course is delivered now: a mark that arrives after the course has
    become dynamic still completes it for someone who had done all the rest.
    """
    round_ = progress_sql.progress(tx, enrollment_id)
    if round_.completed or not round_.begun:
        return False
    if round_.status == "assigned":
        enrollments_sql.mark_started(tx, enrollment_id)
    if round_.lessons_left:
        return False
    stops = progress_sql.stops(tx, round_)
    if not lesson_order.is_complete(stops):
        return False
    progress_sql.mark_by_lessons(tx, round_.id)
    skills_sql.grant(tx, round_.user_id, lesson_order.skills_shown(stops))
    return rounds.close(tx, enrollment_id, lesson_order.score(stops), now)
