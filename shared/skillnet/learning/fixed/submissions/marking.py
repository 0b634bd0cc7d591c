"""A person marks what neither rules nor a model could, or confirms what the rules only guessed."""

from datetime import datetime
from typing import Any
from uuid import UUID

from pydantic import NonNegativeInt

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, Window
from skillnet.base.errors import Conflict, Invalid, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Prose, Value
from skillnet.courses import fixed_lessons
from skillnet.exercises.exercise import Shown
from skillnet.exercises.registry import AnyView
from skillnet.learning import renewal
from skillnet.learning.fixed.submissions import (
    audit_sql,
    exercise_progress_sql,
    judges,
    marking_sql,
    recordings,
    settling,
)
from skillnet.learning.fixed.submissions.audit_sql import Submission
from skillnet.learning.fixed.submissions.marking_sql import Queued
from skillnet.learning.fixed.submissions.views import RecordingRead
from skillnet.people import people
from skillnet.people.actor import Actor
from skillnet.records.certificates import certificates
from skillnet.records.certificates.certificates import StoredCertificate
from skillnet.records.requirements.exercise import ExerciseState

# Without the marker's comment, which may quote the learner and so must be erasable.
_REVOKED_BECAUSE: dict[Language, str] = {
    "en": "The answer to “{title}” was marked as not passed.",
    "es": "La respuesta a «{title}» se calificó como no superada.",
}


class ToMark(Value):
    id: UUID
    user_name: str
    course_title: str
    language: Language
    title: str
    submitted_at: datetime
    # The exercise as the learner saw it.
    view: AnyView
    # Withheld from a manager who has this exercise still to do.
    solution: Shown | None
    # Null when the learner has erased it.
    answer: dict[str, Any] | None
    recording: RecordingRead | None
    # The provisional one, if there is any.
    score: int | None
    max_points: int
    pass_mark: int
    course_completed: bool
    # A certificate rests on this answer's provisional pass, and a failing mark revokes it.
    certificate_at_stake: bool


class Marking(Value):
    score: NonNegativeInt
    comment: Prose = ""


class Decided(Value):
    state: ExerciseState
    course_completed: bool


class Marked(Decided):
    certificate_revoked: bool = False


def queue(platform: Platform, boss: Actor, window: Window) -> Page[ToMark]:
    with platform.db.tenant(boss.org_id) as tx:
        page = window.page(marking_sql.queue(tx, boss, window))
        items = [_to_mark(platform, tx, boss, queued) for queued in page.items]
        return Page(items=items, next_cursor=page.next_cursor)


def mark(platform: Platform, boss: Actor, submission_id: UUID, form: Marking) -> Marked:
    with platform.db.tenant(boss.org_id) as tx:
        sent = settling.held(tx, audit_sql.find(tx, submission_id))
        if sent is None:
            raise NotFound("answer")
        require_over(tx, boss, sent.user_id)
        if sent.awaits != "person":
            raise Conflict("not_to_mark", "This answer has been marked, replaced or erased.")
        judge = judges.for_submission(tx, sent)
        if form.score > (most := judge.settings.max_points):
            message = f"This exercise gives {most} points at most."
            raise Invalid("score_too_high", message, max_points=most)
        grade = judge.by_person(form.score, form.comment)
        settling.record(tx, sent, grade.but(graded_by=boss.id))
        settled = settling.settle(tx, sent.place, platform.now())
        if not grade.passed and (certificate := _at_stake(tx, boss, sent, platform.now())):
            title = fixed_lessons.exercise(tx, sent.exercise_id).title
            reason = _REVOKED_BECAUSE[judge.language].format(title=title)
            renewal.withdraw(tx, boss, certificate, reason, platform.now())
            return Marked(state="open", course_completed=False, certificate_revoked=True)
        return Marked(state=settled.progress.state, course_completed=settled.completes_course)


def require_over(tx: Tx, boss: Actor, user_id: UUID) -> None:
    if user_id != boss.id or not marking_sql.answers_to_nobody(tx, boss):
        people.require_over(tx, boss, user_id)


def _to_mark(platform: Platform, tx: Tx, boss: Actor, sent: Queued) -> ToMark:
    judge = judges.for_submission(tx, sent)
    exercise, settings = judge.exercise, judge.settings
    may_see_solution = _may_see_solution(tx, boss, sent.exercise_id)
    return ToMark(
        id=sent.id,
        user_name=sent.user_name,
        course_title=sent.course_title,
        language=judge.written_in,
        title=sent.title,
        submitted_at=sent.created_at,
        view=exercise.view(judge.seed, settings),
        solution=exercise.shown(judge.written_in) if may_see_solution else None,
        answer=sent.answer,
        recording=recordings.handed_in(platform, tx, sent),
        score=sent.grade.score if sent.grade else None,
        max_points=settings.max_points,
        pass_mark=settings.passing_score,
        course_completed=sent.course_completed,
        certificate_at_stake=sent.course_completed
        and bool(_at_stake(tx, boss, sent, platform.now())),
    )


def _at_stake(tx: Tx, boss: Actor, sent: Submission, now: datetime) -> StoredCertificate | None:
    certificate_id = marking_sql.certificate_resting_on(tx, sent)
    if certificate_id is None:
        return None
    found = certificates.require(tx, boss, certificate_id, now)
    return None if found.revoked_on or found.superseded else found


def _may_see_solution(tx: Tx, boss: Actor, exercise_id: UUID) -> bool:
    """An admin is the course's author. A manager may be one of its learners."""
    own = exercise_progress_sql.current_place(tx, boss.id, exercise_id)
    if boss.role == "admin" or own is None:
        return True
    progress = exercise_progress_sql.find(tx, own)
    return progress is not None and progress.reveals
