"""Progress on a node is private. Asking for help shows that one node to whoever can step in."""

from uuid import UUID

from skillnet.base.db.pages import Page, fitting
from skillnet.base.errors import Conflict
from skillnet.base.platform import Platform
from skillnet.learning.adaptive import help_sql
from skillnet.learning.adaptive.admission import admit
from skillnet.learning.adaptive.help_sql import HelpRequest, StuckNode
from skillnet.people.actor import Actor

__all__ = ["HelpRequest", "StuckNode"]


def to_practise(platform: Platform, learner: Actor) -> Page[StuckNode]:
    with platform.db.tenant(learner.org_id) as tx:
        return Page(items=help_sql.to_practise(tx, learner.id, platform.now()))


def ask(platform: Platform, learner: Actor, node_id: UUID) -> StuckNode:
    now = platform.now()
    with platform.db.tenant(learner.org_id) as tx:
        stored = admit(tx, learner.id, node_id).past_pre_test()
        if stored.state == "mastered":
            raise Conflict("already_mastered", "You have already mastered this node.")
        if not help_sql.has_someone_to_ask(tx, learner.id):
            raise Conflict("nobody_to_ask", "You have no manager, and there is no other admin.")
        help_sql.add(tx, learner.id, stored.id, now)
        return next(n for n in help_sql.to_practise(tx, learner.id, now) if n.node_id == node_id)


def withdraw(platform: Platform, learner: Actor, node_id: UUID) -> None:
    with platform.db.tenant(learner.org_id) as tx:
        if stored := admit(tx, learner.id, node_id, even_if_locked=True).stored:
            help_sql.close(tx, stored.id)


def waiting_for(platform: Platform, boss: Actor) -> Page[HelpRequest]:
    """Oldest first."""
    with platform.db.tenant(boss.org_id) as tx:
        return Page(items=fitting(help_sql.asked_of(tx, boss, platform.now())))
