"""A course as its learner sees it: what is done, what is open, and what locks the rest."""

from datetime import datetime
from uuid import UUID

from skillnet.base.db.pages import Page
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Score, Value
from skillnet.courses import courses
from skillnet.courses.delivery import Delivery
from skillnet.learning.adaptive import mastery, progress_sql
from skillnet.learning.adaptive.admission import locks_on
from skillnet.learning.adaptive.mastery import PassCriteria, Progress, State
from skillnet.learning.adaptive.progress_sql import LiveNode
from skillnet.people.actor import Actor
from skillnet.records import admission, completion, enrollments, rounds
from skillnet.records.enrollment import Enrollment
from skillnet.records.requirements.topic import Route

__all__ = ["LiveNode"]


class NodeRead(LiveNode):
    state: State
    mastery: Score
    # How it was mastered.
    route: Route | None
    # The course is not complete without it.
    required: bool
    locked: bool
    locked_by: list[UUID]
    needs_practice: bool
    # When its check opens again, after a closed cycle.
    reopens_at: datetime | None


class NodeListRead(Value):
    course_id: UUID
    title: str
    language: Language
    delivery_mode: Delivery
    schema_version: int
    enrollment: Enrollment
    nodes: list[NodeRead]
    can_complete: bool
    blocked_by: list[UUID]
    progress_percent: int


def of_course(platform: Platform, learner: Actor, course_id: UUID) -> NodeListRead:
    with platform.db.tenant(learner.org_id) as tx:
        course, _ = admission.enrolled_in(tx, course_id, learner.id, "dynamic")
        (enrollment,) = enrollments.of_people(tx, course_id, [learner.id], platform.now())
        live = progress_sql.live_nodes(tx, course_id)
        by_node = progress_sql.by_node(tx, enrollment.id)
        round_ = rounds.of_enrollment(tx, enrollment.id, platform.now())
        asked = rounds.asked(tx, course_id, "dynamic")
    required = {each.subject_id for each in completion.required(asked, round_)}
    nodes = [
        _node(
            node,
            by_node.get(node.id, Progress()),
            locks_on(node.id, node.prerequisite_ids, by_node),
            node.id in required,
            platform.now(),
        )
        for node in live
    ]
    blocked_by = [node.id for node in nodes if node.required and node.state != "mastered"]
    return NodeListRead(
        **dict(course),
        course_id=course_id,
        enrollment=enrollment,
        nodes=nodes,
        can_complete=completion.is_met(asked, round_),
        blocked_by=blocked_by,
        progress_percent=100 * sum(node.state == "mastered" for node in nodes) // len(nodes),
    )


def outline(platform: Platform, boss: Actor, course_id: UUID) -> Page[LiveNode]:
    """The published nodes, with nobody's progress."""
    with platform.db.tenant(boss.org_id) as tx:
        courses.require(tx, course_id)
        return Page(items=progress_sql.live_nodes(tx, course_id))


def _node(
    node: LiveNode, progress: Progress, locked_by: list[UUID], required: bool, now: datetime
) -> NodeRead:
    criteria = PassCriteria(
        critical=node.criticality == "critical", threshold=node.mastery_threshold
    )
    return NodeRead(
        **dict(node),
        state=progress.state,
        mastery=progress.mastery,
        route=progress.route,
        required=required,
        locked=bool(locked_by),
        locked_by=locked_by,
        needs_practice=progress.state == "needs_review",
        reopens_at=mastery.reopens_at(progress, criteria, now),
    )
