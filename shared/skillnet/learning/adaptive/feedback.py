"""A learner says how a lesson was; its author hears when several find it hard."""

from uuid import UUID

from skillnet.base.db.pages import Page, thinned
from skillnet.base.platform import Platform
from skillnet.base.values import Prose, Value
from skillnet.courses import courses
from skillnet.learning.adaptive import feedback_sql
from skillnet.learning.adaptive.admission import admit
from skillnet.learning.adaptive.feedback_sql import HardNode
from skillnet.learning.adaptive.signals import Difficulty
from skillnet.people.actor import Actor

__all__ = ["HardNode"]

PEOPLE_FOR_ALERT = 3
# Someone's own words give more away than a count does.
PEOPLE_FOR_COMMENTS = 5


class NodeFeedback(Value):
    difficulty: Difficulty
    # For the author. It never reaches a model.
    unclear: Prose | None = None


def give(platform: Platform, learner: Actor, node_id: UUID, form: NodeFeedback) -> None:
    with platform.db.tenant(learner.org_id) as tx:
        visit = admit(tx, learner.id, node_id, lock=False)
        visit.past_pre_test()
        feedback_sql.save(tx, visit, form.difficulty, form.unclear or None, platform.now())


def hard_nodes(platform: Platform, admin: Actor, course_id: UUID) -> Page[HardNode]:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id)
        found = feedback_sql.hard_nodes(tx, course_id, PEOPLE_FOR_ALERT)
    shown = [n if n.people >= PEOPLE_FOR_COMMENTS else n.but(unclear=[]) for n in found]
    return Page(items=thinned(shown, "unclear"))
