"""Mastering a topic that asks no questions: the learner reads its lesson, and says so."""

from uuid import UUID

from skillnet.base.errors import Conflict
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.learning.adaptive import mastery
from skillnet.learning.adaptive.admission import admit
from skillnet.learning.adaptive.advancing import advance
from skillnet.learning.adaptive.mastery import State
from skillnet.learning.lessons import renders_sql
from skillnet.people.actor import Actor
from skillnet.records import enrollments, rounds


class Confirmed(Value):
    state: State = "mastered"
    course_completed: bool


def confirm(platform: Platform, learner: Actor, node_id: UUID) -> Confirmed:
    """Confirming again changes nothing, so that a lost reply can be asked for twice."""
    now = platform.now()
    with platform.db.tenant(learner.org_id) as tx:
        visit = admit(tx, learner.id, node_id)
        if visit.revision.proof != "confirm":
            raise Conflict("check_required", "This topic is mastered by its check.")
        stored = visit.past_pre_test()
        if stored.state == "mastered":
            round_ = rounds.of_enrollment(tx, visit.context.course_id, visit.enrollment_id, now)
            return Confirmed(course_completed=round_.completed)
        read = renders_sql.get(tx, stored.pinned_render_id)
        if (
            read is None
            or read.withdrawn_at
            or read.revision_id != visit.revision.lessons_revision_id
        ):
            raise Conflict("lesson_not_read", "Read this topic's current lesson first.")
        enrollments.mark_started(tx, visit.enrollment_id)
        completed = advance(tx, visit, stored, mastery.confirm(stored, now), now)
        return Confirmed(course_completed=completed)
