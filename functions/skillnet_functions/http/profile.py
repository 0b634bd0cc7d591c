"""What a learner says and does, by which their lessons adapt."""

from uuid import UUID

from skillnet.base.db.pages import Page
from skillnet.base.values import Language
from skillnet.learning.adaptive import feedback, prefetch
from skillnet.learning.adaptive.feedback import HardNode
from skillnet.learning.profile import events, onboarding, profiles
from skillnet.learning.profile.profiles import Profile, ProfileUpdate
from skillnet_functions.http.access import Anyone
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.grantees import CourseReviewer
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("profile")


@router.get("/onboarding")
def read_onboarding(learner: Anyone, language: Language | None = None) -> onboarding.OnboardingRead:
    """In the language asked for, else in the account's."""
    return onboarding.read(platform(), learner, language)


@router.post("/onboarding")
def submit_onboarding(learner: Anyone, form: ProfileUpdate) -> Profile:
    return onboarding.submit(platform(), learner, form)


@router.post("/onboarding/skip")
def skip_onboarding(learner: Anyone) -> Profile:
    return onboarding.skip(platform(), learner)


@router.get("/users/me/learner-profile")
def read_profile(learner: Anyone) -> Profile:
    return profiles.read(platform(), learner)


@router.patch("/users/me/learner-profile")
def update_profile(learner: Anyone, form: ProfileUpdate) -> Profile:
    return profiles.update(platform(), learner, form)


@router.post("/nodes/{node_id}/events", status_code=204)
def report_events(learner: Anyone, node_id: UUID, form: events.EventBatch) -> None:
    """Quiz and explain events are left out, as the server records those itself."""
    events.report(platform(), learner, node_id, form)


@router.post("/nodes/{node_id}/feedback", status_code=204)
def give_feedback(learner: Anyone, node_id: UUID, form: feedback.NodeFeedback) -> None:
    feedback.give(platform(), learner, node_id, form)


@router.get("/courses/{course_id}/hard-nodes")
def list_hard_nodes(reviewer: CourseReviewer, course_id: UUID) -> Page[HardNode]:
    """The nodes that three or more people found hard. Nobody is named."""
    return feedback.hard_nodes(platform(), reviewer, course_id)


@router.post("/courses/{course_id}/prefetch", status_code=202)
def prefetch_lessons(
    learner: Anyone, course_id: UUID, form: prefetch.PrefetchRequest | None = None
) -> prefetch.PrefetchWindow:
    """Warms the cache for the next few nodes. It pins nothing and names no stream."""
    return prefetch.warm(platform(), learner, course_id, form or prefetch.PrefetchRequest())


handler = ApiHandler(router)
