"""The learner's side: reporting a lesson, and hearing that one was withdrawn."""

from uuid import UUID

from skillnet.base.db.pages import Page
from skillnet.base.errors import NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Prose, Value
from skillnet.learning.adaptive.admission import admit
from skillnet.learning.lesson_reports import reports_sql
from skillnet.learning.lesson_reports.reports_sql import Reason, WithdrawnLesson
from skillnet.learning.lessons import renders_sql
from skillnet.people.actor import Actor

__all__ = ["WithdrawnLesson"]


class LessonReport(Value):
    # One of its practice questions. Left out, the report is of the lesson as a whole.
    item_id: UUID | None = None
    reason: Reason
    comment: Prose = ""


def report(
    platform: Platform, learner: Actor, node_id: UUID, render_id: UUID, form: LessonReport
) -> None:
    with platform.db.tenant(learner.org_id) as tx:
        admit(tx, learner.id, node_id, lock=False)
        render = renders_sql.get(tx, render_id)
        if not (render and render.lesson and renders_sql.seen(tx, learner.id, node_id, render_id)):
            raise NotFound("lesson")
        item_id = str(form.item_id or "")
        if item_id and item_id not in render.lesson.questions:
            raise NotFound("question in that lesson", "item_not_served")
        if render.withdrawn_at is None:
            reports_sql.add(tx, learner.id, render_id, item_id, form.reason, form.comment)


def withdrawn(platform: Platform, learner: Actor) -> Page[WithdrawnLesson]:
    with platform.db.tenant(learner.org_id) as tx:
        return Page(items=reports_sql.untold(tx, learner.id))


def acknowledge(platform: Platform, learner: Actor, render_id: UUID) -> None:
    with platform.db.tenant(learner.org_id) as tx:
        if not reports_sql.mark_told(tx, learner.id, render_id):
            raise NotFound("withdrawn lesson")
