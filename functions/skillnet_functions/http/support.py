"""For a learner who is stuck: hints, what to practise, and asking a manager."""

from uuid import UUID

from skillnet.base.db.pages import Page
from skillnet.learning.adaptive import help_requests, hints
from skillnet.learning.adaptive.help_sql import HelpRequest, StuckNode
from skillnet_functions.http.access import Anyone, Boss
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("support")


@router.post("/nodes/{node_id}/hint")
def give_hint(learner: Anyone, node_id: UUID, form: hints.HintRequest) -> hints.HintRead:
    """The next of three, on a lesson question that has been tried."""
    return hints.give(platform(), learner, node_id, form)


@router.get("/users/me/practice")
def list_nodes_to_practise(learner: Anyone) -> Page[StuckNode]:
    """The nodes that need review, and those on which the learner has asked for help."""
    return help_requests.to_practise(platform(), learner)


@router.post("/nodes/{node_id}/help")
def ask_for_help(learner: Anyone, node_id: UUID) -> StuckNode:
    """Shows this node to the learner's manager, or to the admins if they have none."""
    return help_requests.ask(platform(), learner, node_id)


@router.delete("/nodes/{node_id}/help", status_code=204)
def withdraw_help_request(learner: Anyone, node_id: UUID) -> None:
    help_requests.withdraw(platform(), learner, node_id)


@router.get("/help-requests")
def list_help_requests(boss: Boss) -> Page[HelpRequest]:
    return help_requests.waiting_for(platform(), boss)


handler = ApiHandler(router)
