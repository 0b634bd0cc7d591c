"""A few questions a day on finished courses, and the rules that are forgotten most."""

from uuid import UUID

from skillnet.authoring import forgotten_rules
from skillnet.learning.refreshers import asking, switch
from skillnet_functions.http.access import Admin, Anyone
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.grantees import CourseReviewer
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("refreshers")

OWN = "/users/me/refreshers"


@router.get(OWN)
def read_refresher_day(learner: Anyone) -> asking.RefresherDay:
    return asking.today(platform(), learner)


@router.post(OWN)
def deal_refresher(learner: Anyone) -> asking.NextRefresher:
    """The same one until it is answered. `refresher` is null when none is left for today."""
    return asking.next_question(platform(), learner)


@router.post(OWN + "/{refresher_id}/answer")
def answer_refresher(
    learner: Anyone, refresher_id: UUID, form: asking.RefresherAnswer
) -> asking.RefresherResult:
    """Sending the same answer again returns its result."""
    return asking.answer(platform(), learner, refresher_id, form)


@router.get("/courses/{course_id}/forgotten-rules")
def list_forgotten_rules(
    reviewer: CourseReviewer, course_id: UUID
) -> forgotten_rules.ForgottenRules:
    return forgotten_rules.of_course(platform(), reviewer, course_id)


@router.get("/settings/refreshers")
def read_refresher_settings(admin: Admin) -> switch.RefresherSettings:
    return switch.read(platform(), admin)


@router.put("/settings/refreshers")
def switch_refreshers(admin: Admin, form: switch.RefresherSettings) -> switch.RefresherSettings:
    return switch.change(platform(), admin, form)


handler = ApiHandler(router)
