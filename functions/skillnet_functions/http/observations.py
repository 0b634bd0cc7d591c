"""Checklists, and watching people work."""

from uuid import UUID

from skillnet.base.db.pages import Page
from skillnet.learning import observing
from skillnet.records.enrollment import EnrollmentFilter
from skillnet.records.observing import checklists, observations
from skillnet.records.observing.checklists import Checklist, ChecklistEdit, NewChecklist, Procedure
from skillnet.records.observing.observations import NewObservation, Observation, Observee
from skillnet_functions.http.access import Anyone, Boss, Paged
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.grantees import CourseAuthor
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("observations")

_CHECKLISTS = "/courses/{course_id}/checklists"


@router.get(_CHECKLISTS)
def list_checklists(admin: CourseAuthor, course_id: UUID) -> Page[Checklist]:
    return checklists.listed(platform(), admin, course_id)


@router.get("/courses/{course_id}/procedures")
def list_procedures(admin: CourseAuthor, course_id: UUID) -> Page[Procedure]:
    """The lists in the course's manual, from which a checklist can begin."""
    return checklists.drafts(platform(), admin, course_id)


@router.post(_CHECKLISTS, status_code=201)
def add_checklist(admin: CourseAuthor, course_id: UUID, form: NewChecklist) -> Checklist:
    """From now on, the course's certificates wait for it."""
    return checklists.add(platform(), admin, course_id, form)


@router.put(_CHECKLISTS + "/{checklist_id}")
def edit_checklist(
    admin: CourseAuthor, course_id: UUID, checklist_id: UUID, form: ChecklistEdit
) -> Checklist:
    return checklists.edit(platform(), admin, course_id, checklist_id, form)


@router.delete(_CHECKLISTS + "/{checklist_id}", status_code=204)
def remove_checklist(admin: CourseAuthor, course_id: UUID, checklist_id: UUID) -> None:
    """Its observations are kept. Whoever waited only for it is certified."""
    observing.remove_checklist(platform(), admin, course_id, checklist_id)


@router.get("/observations/owed")
def list_observees(
    actor: Anyone,
    window: Paged,
    course_id: UUID | None = None,
    user_id: UUID | None = None,
    search: str = "",
) -> Page[Observee]:
    """One's people who have yet to be observed, or with one's own `user_id`, oneself."""
    only = EnrollmentFilter(course_id=course_id, user_id=user_id, search=search)
    return observations.owed(platform(), actor, only, window)


@router.get("/observations")
def list_observations(
    actor: Anyone, window: Paged, course_id: UUID | None = None, user_id: UUID | None = None
) -> Page[Observation]:
    """Newest first, failed ones included: one's own, and those of one's people."""
    only = EnrollmentFilter(course_id=course_id, user_id=user_id)
    return observations.listed(platform(), actor, only, window)


@router.post("/observations", status_code=201)
def observe(boss: Boss, form: NewObservation) -> Observation:
    """This is the observer's signature."""
    return observations.observe(platform(), boss, form)


@router.post("/observations/{observation_id}/sign")
def sign_observation(learner: Anyone, observation_id: UUID) -> observing.Signed:
    """By the person who was observed."""
    return observing.sign(platform(), learner, observation_id)


handler = ApiHandler(router)
