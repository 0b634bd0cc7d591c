"""What a manager can do for a learner who has spent every attempt."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, Window
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.courses import audit, fixed_lessons
from skillnet.learning.adaptive.waivers import Reopening, Waiver
from skillnet.learning.fixed import progress_sql
from skillnet.learning.fixed.submissions import exercise_progress_sql, marking_sql, settling
from skillnet.learning.fixed.submissions.exercise_progress import ExerciseProgress
from skillnet.learning.fixed.submissions.exercise_progress_sql import ExerciseInRound
from skillnet.learning.fixed.submissions.marking import Decided, require_over
from skillnet.learning.fixed.submissions.marking_sql import Stuck
from skillnet.people.actor import Actor


def stuck(platform: Platform, boss: Actor, window: Window) -> Page[Stuck]:
    with platform.db.tenant(boss.org_id) as tx:
        return window.page(marking_sql.stuck(tx, boss, window))


def reset(platform: Platform, boss: Actor, exercise_id: UUID, form: Reopening) -> Decided:
    with platform.db.tenant(boss.org_id) as tx:
        place, progress = _spent(tx, boss, form.user_id, exercise_id)
        allowed = progress.used + fixed_lessons.exercise(tx, exercise_id).max_attempts
        _audit(tx, boss, "exercise_reset", place)
        settling.settle(tx, place, platform.now(), progress.but(allowed=allowed))
        return Decided(state="open", course_completed=False)


def waive(platform: Platform, boss: Actor, exercise_id: UUID, form: Waiver) -> Decided:
    with platform.db.tenant(boss.org_id) as tx:
        place, progress = _spent(tx, boss, form.user_id, exercise_id)
        _audit(tx, boss, "exercise_waived", place, reason=form.reason)
        settled = settling.settle(tx, place, platform.now(), progress.but(waived=True))
        return Decided(state="waived", course_completed=settled.completes_course)


def _spent(
    tx: Tx, boss: Actor, user_id: UUID, exercise_id: UUID
) -> tuple[ExerciseInRound, ExerciseProgress]:
    require_over(tx, boss, user_id)
    place = exercise_progress_sql.current_place(tx, user_id, exercise_id)
    if place is None:
        raise NotFound("exercise among their courses")
    exercise_progress_sql.lock(tx, place)
    progress = exercise_progress_sql.find(tx, place)
    if progress is None or progress.state != "spent":
        raise Conflict("not_spent", "This is only for someone who has spent every attempt.")
    return place, progress


def _audit(
    tx: Tx, boss: Actor, action: audit.Action, place: ExerciseInRound, **detail: object
) -> None:
    course_id = progress_sql.latest_round(tx, place.enrollment_id).course_id
    title = fixed_lessons.exercise(tx, place.exercise_id).title
    about = {"exercise_id": place.exercise_id, "title": title, "user_id": place.user_id}
    audit.record(tx, boss, action, course_id, **about, **detail)
