"""Moving a course to a new version of its manual."""

from uuid import UUID

from skillnet.authoring.publishing import Retraining
from skillnet.authoring.updates import decisions, overview, updates
from skillnet.authoring.updates.overview import ManualRead, UpdateRead
from skillnet.base.db.pages import Page
from skillnet.learning.adaptive import retraining
from skillnet_functions.http.access import Anyone
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.authors import Author
from skillnet_functions.http.grantees import CourseReviewer
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("manual_versions")

MANUAL = "/courses/{course_id}/manual-versions"
UPDATE = MANUAL + "/updates/{update_id}"


@router.get(MANUAL)
def read_manual(reviewer: CourseReviewer, course_id: UUID) -> ManualRead:
    return overview.read(platform(), reviewer, course_id)


@router.post(MANUAL + "/updates")
def start_manual_update(author: Author, course_id: UUID, form: updates.NewUpdate) -> UpdateRead:
    """Learners notice nothing until it is published. A repeat returns the open update.

    A course has one at a time. Another is 409 `manual_update_open`, unless `replaces` names it.
    """
    return updates.start(platform(), author, course_id, form)


@router.patch(UPDATE + "/nodes/{node_id}")
def decide_on_node(
    author: Author, course_id: UUID, update_id: UUID, node_id: UUID, form: decisions.NodeDecision
) -> UpdateRead:
    """Decides on one topic of the update. A new UUID makes a topic."""
    return decisions.decide(platform(), author, course_id, update_id, node_id, form)


@router.post(UPDATE + "/publish")
def publish_manual_update(
    author: Author, course_id: UUID, update_id: UUID, form: Retraining | None = None
) -> ManualRead:
    """Or answers 422 `schema_invalid` with every error. A repeat changes nothing.

    `summary_outdated` and `lesson_outdated` name a topic or a fixed lesson that still has a figure
    which the manual dropped.
    """
    return updates.publish(platform(), author, course_id, update_id, form or Retraining())


@router.post(UPDATE + "/discard", status_code=204)
def discard_manual_update(author: Author, course_id: UUID, update_id: UUID) -> None:
    updates.discard(platform(), author, course_id, update_id)


@router.get(MANUAL + "/changes")
def list_manual_changes(learner: Anyone, course_id: UUID) -> Page[retraining.NodeChange]:
    """For each node that this learner must take again: the manual's words, then and now."""
    return retraining.of_course(platform(), learner, course_id)


handler = ApiHandler(router)
