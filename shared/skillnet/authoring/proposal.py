"""Asking for a course's nodes to be proposed from its manual."""

from uuid import UUID

from skillnet.authoring import workbench
from skillnet.authoring.editing import Density
from skillnet.authoring.kinds import PROPOSE
from skillnet.base.errors import Invalid
from skillnet.base.jobs import jobs
from skillnet.base.jobs.job import JobStarted
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import audit, courses
from skillnet.documents import library
from skillnet.people.actor import Actor


class ProposalRequest(Value):
    source_document_id: UUID | None = None
    intent_density: Density | None = None
    # Use no model, even if one is configured.
    source_only: bool = False


def start(platform: Platform, admin: Actor, course_id: UUID, form: ProposalRequest) -> JobStarted:
    with platform.db.tenant(admin.org_id) as tx:
        course = workbench.unlocked_course(tx, course_id)
        running = jobs.latest(tx, PROPOSE, course_id)
        if running and not running.ended:
            return JobStarted(job_id=running.id)
        document_id = form.source_document_id or course.source_document_id
        if document_id is None:
            raise Invalid("missing_source", "Choose the manual that this course is made from.")
        library.require_ready(tx, document_id)
        courses.save(
            tx,
            course.but(
                source_document_id=document_id,
                intent_density=form.intent_density or course.intent_density,
                source_only=form.source_only,
            ),
        )
        about = {"document_id": document_id, "source_only": form.source_only}
        audit.record(tx, admin, "course_schema_proposed", course_id, **about)
        return JobStarted(job_id=platform.outbox.start(tx, PROPOSE, course_id, by=admin.id).id)
