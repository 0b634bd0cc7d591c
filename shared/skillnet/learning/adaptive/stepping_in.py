"""What a manager can do for a learner who is stuck, or who plainly knows the job."""

from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import audit
from skillnet.learning.adaptive import help_sql, mastery
from skillnet.learning.adaptive.admission import admit, begun
from skillnet.learning.adaptive.advancing import advance
from skillnet.learning.adaptive.mastery import State
from skillnet.people import people
from skillnet.people.actor import Actor
from skillnet.records import enrollments
from skillnet.records.enrollment import CurrentRound
from skillnet.records.requirements.kind import Waiver


class Reopening(Value):
    user_id: UUID


class Decision(Value):
    state: State
    course_completed: bool = False


def reopen(platform: Platform, boss: Actor, node_id: UUID, form: Reopening) -> Decision:
    with platform.db.tenant(boss.org_id) as tx:
        people.require_over(tx, boss, form.user_id)
        visit = admit(tx, form.user_id, node_id, even_if_locked=True)
        stored = visit.stored
        # It also answers a request for help on a check that is open, and grants nothing then.
        asked = stored and stored.state != "mastered" and help_sql.close(tx, stored.id)
        if stored is None or not (asked or stored.cycle_closed_at):
            raise Conflict("cycle_open", "Their check on this node is not closed.")
        about = {"node_id": node_id, "title": visit.revision.title, "user_id": form.user_id}
        audit.record(tx, boss, "node_reopened", visit.context.course_id, **about)
        progress = mastery.resume(stored).but(reopened=stored.cycle_closed_at is not None)
        advance(tx, visit, stored, progress, platform.now())
        return Decision(state="learning")


def waive(tx: Tx, round_: CurrentRound, node_id: UUID, waiver: Waiver, now: datetime) -> bool:
    visit = admit(tx, round_.user_id, node_id, even_if_locked=True)
    stored = begun(tx, visit)
    enrollments.mark_started(tx, visit.enrollment_id)
    return advance(tx, visit, stored, mastery.waive(stored, visit.criteria, now), now, waiver)
