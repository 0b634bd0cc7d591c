"""An exercise's audit for its author, and grading again after its key was fixed."""

from collections import Counter
from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, Window
from skillnet.base.errors import NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import fixed_lessons
from skillnet.courses.modules import Exercise
from skillnet.exercises.exercise import Shown
from skillnet.exercises.registry import AnyView
from skillnet.learning.fixed.submissions import (
    audit_sql,
    exercise_progress_sql,
    history_sql,
    judges,
    open_answers,
    recordings,
    settling,
)
from skillnet.learning.fixed.submissions.audit_sql import Asked, Submission
from skillnet.learning.fixed.submissions.history_sql import Audited, AuditRow
from skillnet.learning.fixed.submissions.views import RecordingRead, Status
from skillnet.people.actor import Actor

# So that a request ends well within its 29 seconds.
LEARNERS_A_REQUEST = 100


class GradeOnRecord(AuditRow):
    # The solution that it used, in words.
    key: Shown


class AnswerOnRecord(Value):
    id: UUID
    user_id: UUID
    user_name: str
    created_at: datetime
    duration_ms: int | None
    practice: bool
    status: Status
    # Null once the learner has erased their data.
    answer: dict[str, Any] | None
    view: AnyView
    recording: RecordingRead | None
    # Oldest first. The last one counts.
    grades: list[GradeOnRecord]


class ExerciseAudit(Page[AnswerOnRecord]):
    # Graded with an earlier key: what a re-grade would take up.
    outdated: int
    # Likewise, but the question has changed too, so a re-grade leaves them alone.
    to_earlier_question: int


class Regraded(Value):
    regraded: int = 0
    changed: int = 0
    # Open answers, which the model grades in its own time.
    queued: int = 0
    # Answers to a question that has changed since. They keep their grade.
    skipped: int = 0
    # Ask again with this while there is one.
    next_cursor: UUID | None = None


def audit_of(platform: Platform, admin: Actor, exercise_id: UUID, window: Window) -> ExerciseAudit:
    with platform.db.tenant(admin.org_id) as tx:
        exercise = _published(tx, exercise_id)
        page = window.page(history_sql.newest(tx, exercise_id, window))
        fit: Counter[str] = Counter()
        for version in history_sql.outdated(tx, exercise_id):
            fit[_fit(version.asked, exercise)] += version.answers
        return ExerciseAudit(
            items=[_on_record(platform, tx, sent) for sent in page.items],
            next_cursor=page.next_cursor,
            outdated=fit["earlier_key"],
            to_earlier_question=fit["earlier_question"],
        )


def regrade(platform: Platform, admin: Actor, exercise_id: UUID, cursor: UUID | None) -> Regraded:
    """A transaction for each learner, so that it holds up nobody and can stop anywhere."""
    done: Counter[str] = Counter()
    for _ in range(LEARNERS_A_REQUEST):
        with platform.db.tenant(admin.org_id) as tx:
            _published(tx, exercise_id)
            found = history_sql.one_learners_outdated(tx, exercise_id, cursor)
            if not found:
                return Regraded.model_validate(done)
            place = found[0].place
            exercise_progress_sql.lock(tx, place)
            exercise = _published(tx, exercise_id)
            for sent in found:
                # Unless it was marked or graded again while this waited for the lock.
                if audit_sql.find(tx, sent.id) == sent:
                    done.update(_grade_again(platform, tx, admin, exercise, sent))
            settling.settle(tx, place, platform.now())
            cursor = place.round_id
    return Regraded.model_validate({**done, "next_cursor": cursor})


def _grade_again(
    platform: Platform, tx: Tx, admin: Actor, exercise: Exercise, sent: Submission
) -> list[str]:
    """The counts that it adds to."""
    assert sent.grade is not None, "only a graded answer can be outdated"
    fit = _fit(sent.asked.but(solution=sent.grade.solution), exercise)
    if fit != "earlier_key":
        return ["skipped"] if fit == "earlier_question" else []
    grade = judges.for_submission(tx, sent).by_rules(sent.answer or {})
    if grade is None:
        open_answers.send_to_be_marked(platform, tx, sent, None)
        return ["queued"]
    audit_sql.append(tx, sent.id, grade.but(graded_by=admin.id))
    return ["regraded", "changed"] if audit_sql.was_changed(tx, sent.id) else ["regraded"]


def _fit(asked: Asked, exercise: Exercise) -> Literal["current", "earlier_key", "earlier_question"]:
    """A solution's explanation changes no grade."""
    graded_by, published = asked.exercise, asked.today(exercise)
    fixed = graded_by.with_key_of(published)
    if graded_by.solution.but(explanation="") == (fixed or published).solution.but(explanation=""):
        return "current"
    return "earlier_key" if fixed else "earlier_question"


def _on_record(platform: Platform, tx: Tx, sent: Audited) -> AnswerOnRecord:
    settings = sent.grade.settings if sent.grade else None
    given = exercise_progress_sql.conditions(tx, sent.place, sent.asked.type)
    language = given.written_in
    grades = [
        GradeOnRecord(
            **dict(row), key=sent.asked.but(solution=row.solution).exercise.shown(language)
        )
        for row in sent.grades
    ]
    return AnswerOnRecord(
        **dict(sent) | {"grades": grades},
        status=sent.status,
        view=sent.asked.exercise.view(given.seed, settings),
        recording=recordings.handed_in(platform, tx, sent),
    )


def _published(tx: Tx, exercise_id: UUID) -> Exercise:
    if not fixed_lessons.published_types(tx, [exercise_id]):
        raise NotFound("published exercise")
    return fixed_lessons.exercise(tx, exercise_id)
