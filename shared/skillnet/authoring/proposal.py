"""Asking for a course's topics to be proposed from its manual."""

from uuid import UUID

from skillnet.authoring import course_draft
from skillnet.authoring.conflicts import checks
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.editing import Density
from skillnet.authoring.job_kinds import PROPOSE
from skillnet.base.errors import Invalid
from skillnet.base.jobs import jobs
from skillnet.base.jobs.job import JobStarted
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import audit, courses, manual_updates
from skillnet.documents import library


class ProposalRequest(Value):
    source_document_id: UUID | None = None
    intent_density: Density | None = None
    # Use no model, even if one is configured.
    source_only: bool = False
    # Propose as required, and not as recommended, the topics with rules that are not critical.
    require_rules: bool = False


def start(platform: Platform, admin: Author, course_id: UUID, form: ProposalRequest) -> JobStarted:
    with platform.db.tenant(admin.org_id) as tx:
        course = courses.as_drafted(tx, course_draft.locked(tx, course_id))
        running = jobs.latest(tx, PROPOSE, course_id)
        if running and not running.ended:
            return JobStarted(job_id=running.id)
        checks.before_replacing_topics(tx, course_id, admin)
        document_id = form.source_document_id or course.source_document_id
        if update := manual_updates.open_for(tx, course_id):
            if document_id not in (update.old_document_id, update.new_document_id):
                raise course_draft.ManualUpdateOpen
            # The topics come from the new manual, which only becomes the course's with the update.
            document_id = update.old_document_id
        if document_id is None:
            raise Invalid("missing_source", "Choose the manual that this course is made from.")
        library.require_ready(tx, document_id)
        courses.save_drafted(
            tx,
            course.but(
                source_document_id=document_id,
                intent_density=form.intent_density or course.intent_density,
                source_only=form.source_only,
            ),
        )
        about = {"document_id": document_id, "source_only": form.source_only}
        audit.record(tx, admin, "course_schema_proposed", course_id, **about)
        job = platform.outbox.start(tx, PROPOSE, course_id, form, by=admin.id)
        return JobStarted(job_id=job.id)
