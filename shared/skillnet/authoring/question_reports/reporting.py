"""A learner reports a question, and the admin reads the reports."""

from collections import Counter
from uuid import UUID

from pydantic import Field

from skillnet.authoring import course_draft
from skillnet.authoring.question_reports import mending, reports_sql
from skillnet.authoring.question_reports.reports_sql import Reason, Remark, Reported
from skillnet.authoring.questions import ItemRead, item_read
from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, thinned
from skillnet.base.errors import NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Prose, Value
from skillnet.courses import courses, grants, topics
from skillnet.courses.course import CourseRead
from skillnet.learning.adaptive.admission import admit
from skillnet.learning.adaptive.deals import StoredDeal
from skillnet.learning.refreshers.dealt import was_dealt
from skillnet.learning.refreshers.refresher import Refresher
from skillnet.people.actor import Actor


class QuestionReport(Value):
    item_id: UUID
    # Of a sort: the place of the statement among its options. Left out, all are reported.
    option: int | None = Field(default=None, ge=0, lt=100)
    reason: Reason
    comment: Prose = ""


class ReportedQuestion(Value):
    node_id: UUID
    node_title: str
    revision_id: UUID
    # As it stood when it was asked.
    item: ItemRead
    # How many reported it. `remarks` may stop short.
    people: int
    remarks: list[Remark]
    # Learners still get these words with this key, so it can be replaced.
    still_asked: bool
    # The topic has enough without it, so it can be voided with no replacement.
    can_be_spared: bool


def report(platform: Platform, learner: Actor, node_id: UUID, form: QuestionReport) -> None:
    """It changes nothing for the learner: otherwise it would be a way round a hard question."""
    with platform.db.tenant(learner.org_id) as tx:
        visit = admit(tx, learner.id, node_id)
        dealt: StoredDeal | Refresher | None = visit.was_dealt(tx, form.item_id)
        if visit.stored and visit.stored.state == "mastered":
            dealt = was_dealt(tx, learner.id, node_id, form.item_id) or dealt
        parts = [
            p for at, p in enumerate(dealt.parts if dealt else ()) if form.option in (None, at)
        ]
        if dealt is None or dealt.revision_id is None or not parts:
            raise NotFound("question among those that you were asked", "item_not_served")
        shown_in = dealt.translation and dealt.translation.language
        remark = Remark(**dict(form), translated_into=shown_in)
        for part in parts:
            reports_sql.add(tx, learner.id, node_id, dealt.revision_id, part.id, remark)


def unsettled(platform: Platform, admin: Actor, course_id: UUID) -> Page[ReportedQuestion]:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id)
        found = [_read(tx, course_id, each) for each in reports_sql.unsettled(tx, course_id)]
    return Page(items=thinned(found, "remarks"))


def with_counts(platform: Platform, actor: Actor, listed: Page[CourseRead]) -> Page[CourseRead]:
    with platform.db.tenant(actor.org_id) as tx:
        ids = {each.id for each in listed.items}
        theirs = ids if actor.role == "admin" else ids & grants.course_ids(tx, actor)
        counts = Counter(reports_sql.reported_courses(tx, list(theirs)))
    return listed.but(items=[each.but(open_reports=counts[each.id]) for each in listed.items])


def _read(tx: Tx, course_id: UUID, reported: Reported) -> ReportedQuestion:
    revision = topics.revision(tx, reported.revision_id)
    question = next(each for each in revision.questions if each.id == reported.question_id)
    live = mending.still_asking(tx, course_draft.node_of(tx, course_id, reported.node_id), question)
    return ReportedQuestion(
        **dict(reported),
        people=len(reported.remarks),
        node_title=revision.title,
        item=item_read(question, revision.pack),
        still_asked=live is not None,
        can_be_spared=live is None or mending.mended(live, question, None).preparation == "ready",
    )
