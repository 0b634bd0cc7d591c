"""The author's side: every cached lesson of a topic, its reports, and withdrawing it."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, thinned
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Prose, Value
from skillnet.courses import audit, courses, topics
from skillnet.exercises.grading import solution
from skillnet.learning.lesson_reports import reports_sql
from skillnet.learning.lesson_reports.reports_sql import CachedLesson, ReportedTopic
from skillnet.learning.lessons import renders_sql
from skillnet.learning.lessons.brief import Lesson
from skillnet.learning.lessons.renders_sql import Render
from skillnet.people.actor import Actor

__all__ = ["CachedLesson", "ReportedTopic"]


class KeyedLesson(Value):
    program: str
    # The right answer to each practice question, by item id.
    answers: dict[str, tuple[str, ...]]


class LessonWithdrawal(Value):
    # Shown to everyone who read the lesson.
    note: Prose = ""


def of_topic(platform: Platform, admin: Actor, node_id: UUID) -> Page[CachedLesson]:
    with platform.db.tenant(admin.org_id) as tx:
        if topics.course_of(tx, node_id) is None:
            raise NotFound("node")
        return Page(items=thinned(reports_sql.lessons_of(tx, node_id), "reports"))


def reported(platform: Platform, admin: Actor, course_id: UUID) -> Page[ReportedTopic]:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id)
        return Page(items=reports_sql.reported_topics(tx, course_id))


def read(platform: Platform, admin: Actor, node_id: UUID, render_id: UUID) -> KeyedLesson:
    with platform.db.tenant(admin.org_id) as tx:
        _, lesson = _written(tx, node_id, render_id)
    answers = {item_id: solution(question.item) for item_id, question in lesson.questions.items()}
    return KeyedLesson(program=lesson.program, answers=answers)


def dismiss(platform: Platform, admin: Actor, node_id: UUID, render_id: UUID) -> None:
    with platform.db.tenant(admin.org_id) as tx:
        _written(tx, node_id, render_id)
        reports_sql.settle(tx, render_id)


def withdraw(
    platform: Platform, admin: Actor, node_id: UUID, render_id: UUID, form: LessonWithdrawal
) -> None:
    """Its replacement is written when one of those who hold it comes back."""
    with platform.db.tenant(admin.org_id) as tx:
        render, lesson = _written(tx, node_id, render_id)
        if lesson.origin in ("source", "fallback"):
            raise Conflict(
                "lesson_is_the_manual",
                "This lesson is the manual's own text. Correct the manual, or the topic.",
            )
        course_id = topics.course_of(tx, node_id)
        assert course_id is not None
        reports_sql.settle(tx, render_id)
        if renders_sql.withdraw(tx, render_id, form.note, platform.now()):
            title = topics.revision(tx, render.revision_id).title
            about = {"node_id": node_id, "title": title, "render_id": render_id}
            audit.record(tx, admin, "lesson_withdrawn", course_id, **about)


def _written(tx: Tx, node_id: UUID, render_id: UUID) -> tuple[Render, Lesson]:
    render = renders_sql.get(tx, render_id)
    if render is None or render.node_id != node_id or render.is_preview or render.lesson is None:
        raise NotFound("lesson")
    return render, render.lesson
