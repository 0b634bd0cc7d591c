"""Asking for a fixed course to be written, and asking how that went."""

from uuid import UUID

from skillnet.authoring import course_draft
from skillnet.authoring.conflicts import checks
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.fixed.generation.steps import CourseTask
from skillnet.authoring.job_kinds import GENERATE
from skillnet.base.errors import Conflict, Invalid
from skillnet.base.jobs import jobs
from skillnet.base.jobs.job import JobRead, JobStarted
from skillnet.base.platform import Platform
from skillnet.base.values import Notice, Value
from skillnet.courses import audit, courses, fixed_lessons
from skillnet.courses.modules import lessons_in
from skillnet.documents import library
from skillnet.people.actor import Actor


class GenerationRequest(Value):
    source_document_id: UUID | None = None
    # Use no model, even if one is configured.
    source_only: bool = False
    # Needed where the draft already has lessons.
    replace: bool = False


class Generation(JobRead):
    # What the author should look at in the draft.
    warnings: list[Notice]


def start(
    platform: Platform, admin: Author, course_id: UUID, form: GenerationRequest
) -> JobStarted:
    with platform.db.tenant(admin.org_id) as tx:
        course = course_draft.locked(tx, course_id)
        running = jobs.latest(tx, GENERATE, course_id)
        if running and not running.ended:
            return JobStarted(job_id=running.id)
        checks.before_judging_lessons(tx, course_id, admin)
        document_id = form.source_document_id or course.source_document_id
        if document_id is None:
            raise Invalid("missing_source", "Choose the manual that this course is made from.")
        library.require_ready(tx, document_id)
        if not form.replace and lessons_in(fixed_lessons.draft(tx, course_id)):
            message = "This course has lessons already. Say `replace` to write over its draft."
            raise Conflict("course_has_lessons", message)
        # Lessons name sections of the course's manual, and evidence follows them there.
        if document_id != course.source_document_id:
            if course.source_document_id and (course.static_published_at or course.validated_at):
                message = "This course is published from another manual. Update its manual first."
                raise Conflict("other_manual", message)
            courses.save(tx, course.but(source_document_id=document_id))
        audit.record(tx, admin, "course_generated", course_id, source_only=form.source_only)
        task = CourseTask(document_id=document_id, source_only=form.source_only)
        return JobStarted(job_id=platform.outbox.start(tx, GENERATE, course_id, task, admin.id).id)


def latest(platform: Platform, admin: Actor, course_id: UUID) -> Generation | None:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id)
        job = jobs.latest(tx, GENERATE, course_id)
        if job is None:
            return None
        platform.outbox.resend_overdue(tx, [course_id, job.id])
        return Generation(**dict(job), warnings=job.progress.get("warnings", []))
