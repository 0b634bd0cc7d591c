"""What a manager can do for a learner who has spent every attempt."""

from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, Window
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.courses import audit, fixed_lessons
from skillnet.learning.adaptive.stepping_in import Reopening
from skillnet.learning.fixed import progress_sql
from skillnet.learning.fixed.submissions import exercise_progress_sql, marking_sql, settling
from skillnet.learning.fixed.submissions.attempts import attempts_allowed
from skillnet.learning.fixed.submissions.exercise_progress import ExerciseProgress
from skillnet.learning.fixed.submissions.exercise_progress_sql import ExerciseInRound
from skillnet.learning.fixed.submissions.marking import Decided, require_over
from skillnet.learning.fixed.submissions.marking_sql import Stuck
from skillnet.people.actor import Actor
from skillnet.records.enrollment import CurrentRound
from skillnet.records.requirements.kind import Waiver

__all__ = ["Stuck"]


def stuck(platform: Platform, boss: Actor, window: Window) -> Page[Stuck]:
    with platform.db.tenant(boss.org_id) as tx:
        return window.page(marking_sql.stuck(tx, boss, window))


def reset(platform: Platform, boss: Actor, exercise_id: UUID, form: Reopening) -> Decided:
    with platform.db.tenant(boss.org_id) as tx:
        require_over(tx, boss, form.user_id)
        place, progress = require_spent(tx, form.user_id, exercise_id)
        exercise = fixed_lessons.exercise(tx, exercise_id)
        about = {"exercise_id": exercise_id, "title": exercise.title, "user_id": form.user_id}
        audit.record(tx, boss, "exercise_reset", course_of(tx, exercise_id), **about)
        more = progress.but(allowed=progress.used + attempts_allowed(exercise))
        settling.settle(tx, place, platform.now(), more)
        return Decided(state="open", course_completed=False)


def waive(tx: Tx, round_: CurrentRound, exercise_id: UUID, waiver: Waiver, now: datetime) -> bool:
    place = ExerciseInRound(**dict(round_), round_id=round_.id, exercise_id=exercise_id)
    allowed = attempts_allowed(fixed_lessons.exercise(tx, exercise_id))
    waived = exercise_progress_sql.find_or_begin(tx, place, allowed).but(waived=True)
    return settling.settle(tx, place, now, waived, waiver).completes_course


def course_of(tx: Tx, exercise_id: UUID) -> UUID:
    course_id = progress_sql.course_of_exercise(tx, exercise_id)
    if course_id is None:
        raise NotFound("exercise among their courses")
    return course_id


def require_spent(
    tx: Tx, user_id: UUID, exercise_id: UUID
) -> tuple[ExerciseInRound, ExerciseProgress]:
    place = exercise_progress_sql.current_place(tx, user_id, exercise_id)
    if place is None:
        raise NotFound("exercise among their courses")
    exercise_progress_sql.lock(tx, place)
    progress = exercise_progress_sql.find(tx, place)
    if progress is None or progress.state != "spent":
        raise Conflict("not_spent", "This is only for someone who has spent every attempt.")
    return place, progress
