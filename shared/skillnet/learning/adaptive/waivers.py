"""What a manager can do for a learner who is stuck, or who plainly knows the job."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, Forbidden
from skillnet.base.platform import Platform
from skillnet.base.values import Reason, Value
from skillnet.courses import audit
from skillnet.learning.adaptive import help_sql, mastery, pretest, progress_sql
from skillnet.learning.adaptive.admission import TopicVisit, admit, advance
from skillnet.learning.adaptive.mastery import State
from skillnet.people import people
from skillnet.people.actor import Actor
from skillnet.records import enrollments_sql


class Reopening(Value):
    user_id: UUID


class Waiver(Reopening):
    reason: Reason


class Decision(Value):
    state: State
    course_completed: bool = False


def waive(platform: Platform, boss: Actor, node_id: UUID, form: Waiver) -> Decision:
    now = platform.now()
    with platform.db.tenant(boss.org_id) as tx:
        visit = _visit_of_report(tx, boss, form.user_id, node_id)
        stored = visit.stored or progress_sql.begin(
            tx, visit.enrollment_id, node_id, pretest.opening_progress(tx, visit)
        )
        if stored.state == "mastered":
            raise Conflict("already_mastered", "They have already mastered this node.")
        progress_sql.note_waiver(tx, stored.id, boss.id, form.reason)
        enrollments_sql.mark_started(tx, visit.enrollment_id)
        _audit(tx, boss, "node_waived", visit, reason=form.reason)
        completed = advance(tx, visit, stored, mastery.waive(stored, visit.criteria, now), now)
        return Decision(state="mastered", course_completed=completed)


def reopen(platform: Platform, boss: Actor, node_id: UUID, form: Reopening) -> Decision:
    with platform.db.tenant(boss.org_id) as tx:
        visit = _visit_of_report(tx, boss, form.user_id, node_id)
        stored = visit.stored
        # It also answers a request for help on a check that is open, and grants nothing then.
        asked = stored and stored.state != "mastered" and help_sql.close(tx, stored.id)
        if stored is None or not (asked or stored.cycle_closed_at):
            raise Conflict("cycle_open", "Their check on this node is not closed.")
        _audit(tx, boss, "node_reopened", visit)
        advance(tx, visit, stored, mastery.resume(stored), platform.now())
        return Decision(state="learning")


def _visit_of_report(tx: Tx, boss: Actor, user_id: UUID, node_id: UUID) -> TopicVisit:
    if user_id == boss.id:
        raise Forbidden("not_for_yourself", "Someone else has to do this for you.")
    people.require_in_charge_of(tx, boss, [user_id])
    return admit(tx, user_id, node_id, even_if_locked=True)


def _audit(tx: Tx, boss: Actor, action: audit.Action, visit: TopicVisit, **detail: object) -> None:
    about = {"node_id": visit.node_id, "title": visit.revision.title, "user_id": visit.user_id}
    audit.record(tx, boss, action, visit.context.course_id, **about, **detail)
