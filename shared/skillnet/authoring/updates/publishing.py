"""Moving a course to the new version of its manual, in one transaction."""

from typing import Final
from uuid import UUID

from skillnet.authoring import validation, workbench
from skillnet.authoring.updates import lessons, outcome, overview, staging, updates, updates_sql
from skillnet.authoring.updates.carrying import keeping
from skillnet.authoring.updates.overview import ManualRead, UpdateRead
from skillnet.authoring.updates.staging import Staging
from skillnet.base.errors import Invalid
from skillnet.base.platform import Platform
from skillnet.courses import audit, courses, fixed_lessons, topics
from skillnet.courses.modules import lessons_in
from skillnet.learning.adaptive import dealt_questions
from skillnet.learning.fixed import course_changes
from skillnet.people.actor import Actor

_PUBLISHED: Final = "manual_update_published"


class UpdatePublication(validation.Validation):
    # For a static course: whether those who were taught a touched lesson take it all again.
    retrain_lessons: bool = True


def publish(
    platform: Platform, admin: Actor, course_id: UUID, update_id: UUID, form: UpdatePublication
) -> ManualRead:
    with platform.db.tenant(admin.org_id) as tx:
        course, update = updates.locked(tx, course_id, update_id)
        if update.status == "published":
            return overview.of_course(tx, course)
        updates.refuse_if_ended(update)
        plan = overview.of_update(tx, course, update)
        if plan.errors:
            message = f"The update cannot be published yet. {plan.errors[0].message}"
            raise Invalid("schema_invalid", message, errors=plan.errors)
        updates_sql.set_number(tx, update, plan.version)
        course = course.but(source_document_id=update.new_document_id)
        work = Staging(platform, tx, course, update, admin.id)
        if plan.lessons:
            people = _publish_lessons(work, admin, plan, form.retrain_lessons)
        else:
            people = _publish_nodes(work, admin, plan, form.retrain_node_ids)
        updates_sql.end(tx, update.id, "published", platform.now(), people)
        return overview.of_course(tx, course)


def _publish_nodes(
    work: Staging, admin: Actor, plan: UpdateRead, retrain: tuple[UUID, ...] | None
) -> int:
    if retrain is None:
        retrain = tuple(node.id for node in plan.nodes if node.retrain)
    _cite_new_manual(work)
    _retire(work)
    course = work.course.but(schema_version=work.course.schema_version + 1)
    settled = validation.publish(
        work.platform, work.tx, admin, course, retrain, _PUBLISHED, **_about(plan)
    )
    # Also where nobody retrains: the old key may now mark a right answer wrong.
    changed = [node.id for node in plan.nodes if node.fate == "changed"]
    dealt_questions.withdraw_outdated(work.platform, work.tx, changed)
    return settled.retraining + settled.reopened


def _publish_lessons(work: Staging, admin: Actor, plan: UpdateRead, retrain: bool) -> int:
    # Imported late: they load every exercise type, which no other request here needs.
    from skillnet.authoring.fixed.editing import editable_course
    from skillnet.authoring.fixed.publishing import release

    assert plan.lessons is not None
    tx, now = work.tx, work.platform.now()
    editable_course(tx, work.course.id)
    course = courses.save(tx, work.course)
    lessons.cite_new_manual(tx, course, work.update)
    touched = [lesson.id for lesson in plan.lessons.touched if retrain]
    people = course_changes.order_retraining(tx, course, touched, now)
    followed = [lesson.id for lesson in lessons_in(fixed_lessons.draft(tx, course.id))]
    fixed_lessons.set_manuals(tx, dict.fromkeys(followed, course.source_document_id))
    release(tx, admin, course, now)
    audit.record(tx, admin, _PUBLISHED, course.id, people=people, **_about(plan))
    return people


def _about(plan: UpdateRead) -> dict[str, object]:
    return {"filename": plan.document.filename, "manual_version": plan.version}


def _cite_new_manual(work: Staging) -> None:
    """An untouched node gets a new revision too, as evidence points at the one that it has."""
    for each in staging.concerned(work.tx, work.update):
        if not workbench.has_draft(each):
            sections = work.manual.only(work.keys_of(each)).sections
            draft = keeping.cited_anew(each.revision, work.update.new_document_id, sections)
            topics.save_draft(work.tx, draft.but(inherited_lessons=each.revision.lessons))


def _retire(work: Staging) -> None:
    nodes, retired = workbench.active_nodes(work.tx, work.course.id), work.update.retired_node_ids
    for each in nodes:
        if each.node.id in retired:
            staging.unstage(work.tx, each)
            topics.save_node(work.tx, each.node.but(archived=True))
    for each in outcome.remaining(nodes, retired):
        topics.save_node(work.tx, each.node)
