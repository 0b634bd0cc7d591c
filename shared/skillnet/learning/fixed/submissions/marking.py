"""A person marks the written answers that no model could, and every spoken one."""

from datetime import datetime
from typing import Any
from uuid import UUID

from pydantic import NonNegativeInt

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, Window
from skillnet.base.errors import Conflict, Invalid, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Prose, Value
from skillnet.exercises.exercise import Shown
from skillnet.exercises.registry import AnyView
from skillnet.learning.fixed.submissions import (
    audit_sql,
    exercise_progress_sql,
    judges,
    marking_sql,
    recordings,
    settling,
)
from skillnet.learning.fixed.submissions.marking_sql import Queued
from skillnet.learning.fixed.submissions.views import RecordingRead
from skillnet.people import people
from skillnet.people.actor import Actor
from skillnet.records.requirements.exercise import ExerciseState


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
    # What the answer holds meanwhile, if it is being graded again or has a provisional score.
    score: int | None
    # The validator's score for key words and length. It says nothing of the meaning.
    hint: int | None
    max_points: int
    pass_mark: int
    course_completed: bool
    # A renewal or retraining has begun since, and asks for the exercise again.
    earlier_round: bool
    # A certificate rests on this answer's provisional pass. No mark revokes it: a person does.
    certificate_at_stake: bool
    certificate_id: UUID | None


class Marking(Value):
    score: NonNegativeInt
    comment: Prose = ""


class Decided(Value):
    state: ExerciseState
    course_completed: bool


class Marked(Decided):
    # No mark revokes one.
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
        audit_sql.append(tx, sent.id, grade.but(graded_by=boss.id))
        settled = settling.settle(tx, sent.place, platform.now())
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
        hint=judge.hint(sent.answer) if sent.answer else None,
        max_points=settings.max_points,
        pass_mark=settings.passing_score,
        course_completed=sent.course_completed,
        earlier_round=sent.earlier_round,
        certificate_at_stake=sent.certificate_id is not None,
        certificate_id=sent.certificate_id,
    )


def _may_see_solution(tx: Tx, boss: Actor, exercise_id: UUID) -> bool:
    """An admin is the course's author. A manager may be one of its learners."""
    own = exercise_progress_sql.current_place(tx, boss.id, exercise_id)
    if boss.role == "admin" or own is None:
        return True
    progress = exercise_progress_sql.find(tx, own)
    return progress is not None and progress.decided
