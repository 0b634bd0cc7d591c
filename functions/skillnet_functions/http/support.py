"""For a learner who is stuck: hints, what to practise, and asking a manager."""

from uuid import UUID

from skillnet.base.db.pages import Page
from skillnet.learning import waivers
from skillnet.learning.adaptive import help_requests, hints
from skillnet.learning.adaptive.help_requests import HelpRequest, StuckNode
from skillnet.learning.adaptive.stepping_in import Decision
from skillnet.learning.fixed.submissions import recent_marks
from skillnet.learning.fixed.submissions.marking import Decided
from skillnet.learning.waivers import WaiverForm
from skillnet.records import course_list
from skillnet.records.requirements.kind import Asked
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
    """The nodes that need review or were reopened, and those with a request for help."""
    return help_requests.to_practise(platform(), learner)


@router.get("/users/me/marks")
def list_recent_marks(learner: Anyone) -> Page[recent_marks.RecentMark]:
    """The learner's answers that a person has marked lately."""
    return recent_marks.of_learner(platform(), learner)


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


@router.get("/courses/{course_id}/requirements")
def list_requirements(boss: Boss, course_id: UUID) -> Page[Asked]:
    return course_list.requirements(platform(), boss, course_id)


@router.post("/courses/{course_id}/requirements/{subject_id}/waive")
def waive_requirement(
    boss: Boss, course_id: UUID, subject_id: UUID, form: WaiverForm
) -> waivers.Waived:
    """Signs someone off on a topic, a lesson or an exercise."""
    return waivers.waive(platform(), boss, course_id, subject_id, form)


@router.post("/nodes/{node_id}/waive")
def waive_node(boss: Boss, node_id: UUID, form: WaiverForm) -> Decision:
    return waivers.waive_topic(platform(), boss, node_id, form)


@router.post("/exercises/{exercise_id}/waive")
def waive_exercise(boss: Boss, exercise_id: UUID, form: WaiverForm) -> Decided:
    """Only for someone who has spent every attempt."""
    return waivers.waive_spent_exercise(platform(), boss, exercise_id, form)


handler = ApiHandler(router)
