"""Having a fixed course written from a manual."""

from uuid import UUID

from skillnet.authoring.fixed.generation import request
from skillnet.authoring.fixed.generation.request import Generation, GenerationRequest
from skillnet.base.jobs.job import JobStarted
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.authors import Author
from skillnet_functions.http.grantees import CourseReviewer
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("generation")


@router.post("/courses/{course_id}/generate", status_code=202)
def generate_course(
    author: Author, course_id: UUID, form: GenerationRequest | None = None
) -> JobStarted:
    """The same job while it runs. It ends in a draft, which an author reads and publishes.

    Its stream names the steps `prepare_context`, `extract_themes`, `design_structure`,
    `write_modules`, `review`, `refine` and `save_draft`. A draft that has lessons is written over
    only with `replace`. If the model fails nothing is saved, and `source_only` does without it.
    """
    return request.start(platform(), author, course_id, form or GenerationRequest())


@router.get("/courses/{course_id}/generation")
def read_generation(reviewer: CourseReviewer, course_id: UUID) -> Generation | None:
    """The latest one, so that an author who closed the tab can pick it up again."""
    return request.latest(platform(), reviewer, course_id)


handler = ApiHandler(router)
