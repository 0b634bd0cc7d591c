"""Giving learners the draft, all at once, so that none of them meets a half-made edit."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.authoring import course_draft, outline_history
from skillnet.authoring.accounting.ledger import Ledger
from skillnet.authoring.conflicts import checks, parts
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.unpublished import Unpublished
from skillnet.authoring.updates.lessons import manuals_of
from skillnet.authoring.updates.staging import Staging
from skillnet.base.db.database import Tx
from skillnet.base.errors import Invalid
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import audit, courses, fixed_lessons, manual_updates, pictures, topics
from skillnet.courses.modules import Module, exercises_in, lessons_in, parts_in
from skillnet.documents import library
from skillnet.learning.adaptive import course_changes as topic_changes
from skillnet.learning.fixed import course_changes as lesson_changes
from skillnet.records import enrollments


class Retraining(Value):
    # Where earlier answers stop counting. Left out: the topics whose source text changed.
    retrain_node_ids: tuple[UUID, ...] | None = None
    # Whether those who were taught a changed fixed lesson take the course again. Left out: only
    # with a new manual.
    retrain_lessons: bool | None = None


def publish(platform: Platform, admin: Author, draft: Unpublished, choice: Retraining) -> None:
    """Under the course's lock. A repeat changes nothing."""
    tx, course, update = draft.tx, draft.course, draft.update
    with_topics = draft.takes_topics and (
        draft.topics_changed or course.schema_status != "validated"
    )
    if not (with_topics or draft.takes_lessons):
        return
    _pass_gate(admin, draft)
    enrollments.lock_all(tx, course.id)
    retrain = choice.retrain_node_ids
    retrain = (tuple(draft.reworded) if retrain is None else retrain) if with_topics else ()
    about: dict[str, object] = {}
    people = 0
    with checks.recording(tx, course.id, admin, parts.of_topics):
        if update:
            about = _adopt_manual(Staging(platform, tx, course, update, admin.id))
        if with_topics:
            people += _publish_topics(platform, tx, admin, course.id, retrain, about)
    if draft.takes_lessons:
        again = update is not None if choice.retrain_lessons is None else choice.retrain_lessons
        people += _publish_lessons(platform, admin, draft, again)
    if update:
        manual_updates.end(tx, update.id, "published", platform.now(), people)
        if not with_topics:
            audit.record(tx, admin, "manual_update_published", course.id, people=people, **about)


def refuse_foreign_ids(tx: Tx, course_id: UUID, modules: Sequence[Module]) -> None:
    if fixed_lessons.used_elsewhere(tx, course_id, [part.id for part in parts_in(modules)]):
        raise Invalid("duplicate_id", "An id here belongs to a part of another course.")


def _pass_gate(admin: Author, draft: Unpublished) -> None:
    tx, course_id = draft.tx, draft.course.id
    if draft.takes_topics or draft.update:
        course_draft.open_topics(tx, course_id)
    if draft.takes_topics:
        checks.before_publishing_topics(tx, course_id, admin)
    if draft.takes_lessons:
        course_draft.open_lessons(tx, course_id)
        checks.before_judging_lessons(tx, course_id, admin)
    if errors := draft.errors:
        code = "course_invalid" if draft.lessons_asked else "schema_invalid"
        raise Invalid(
            code, f"The course cannot be published yet. {errors[0].message}", errors=errors
        )


def _adopt_manual(staging: Staging) -> dict[str, object]:
    """What the audit log says of it."""
    tx, update = staging.tx, staging.update
    version = manual_updates.number_for(tx, update)
    library.number_as_successor(tx, update.new_document_id, update.old_document_id, version)
    staging.cite_new_manual()
    courses.save(tx, staging.course.but(source_document_id=update.new_document_id))
    filename = library.require(tx, update.new_document_id).filename
    return {"filename": filename, "manual_version": version}


def _publish_topics(
    platform: Platform,
    tx: Tx,
    admin: Author,
    course_id: UUID,
    retrain: Sequence[UUID],
    new_manual: dict[str, object],
) -> int:
    """How many people must train again."""
    nodes, now = course_draft.active_nodes(tx, course_id), platform.now()
    if set(retrain) - {each.node.id for each in nodes}:
        raise Invalid("unknown_node", "A topic to retrain on is not in this course.")
    # First, since whoever this publication completes is certified on it.
    rules = Ledger.of(tx, course_id).freeze(now)
    topics.publish(tx, course_id, now)
    pictures.hold_published(tx, course_id)
    course = courses.as_drafted(tx, courses.require(tx, course_id))
    course = course.but(
        schema_status="validated",
        delivery_mode="dynamic",
        schema_version=course.schema_version + bool(new_manual),
        validated_by=admin.id,
        validated_at=now,
    )
    courses.save_drafted(tx, courses.save(tx, course))
    settled = topic_changes.follow_publication(platform, tx, course_id, retrain)
    audit.record(
        tx,
        admin,
        "manual_update_published" if new_manual else "course_schema_validated",
        course_id,
        version=course.schema_version,
        diff=outline_history.since_remembered(tx, course_id),
        retrain_node_ids=retrain,
        enrollments=settled,
        rules=rules.counts,
        **new_manual,
    )
    outline_history.remember(tx, course_id)
    return settled.retraining + settled.reopened


def _publish_lessons(platform: Platform, admin: Author, draft: Unpublished, retrain: bool) -> int:
    """How many people must train again."""
    tx, now = draft.tx, platform.now()
    course = courses.require(tx, draft.course.id)
    moves = {move.lesson.id: move for move in draft.lesson_moves}
    changed, removed = draft.changed_lesson_parts
    lessons = [each.id for each in lessons_in(draft.modules)]
    touched = [it for it in lessons if it in changed or (it in moves and moves[it].touched)]
    # Before the lessons change, or publishing them could complete the round that this ends.
    people = lesson_changes.order_retraining(tx, course, touched if retrain else [], now)
    if people and not draft.update:
        audit.record(tx, admin, "retraining_ordered", course.id, count=people)
    modules = [
        module.but(
            lessons=(*(moves[it.id].lesson if it.id in moves else it for it in module.lessons),)
        )
        for module in draft.modules
    ]
    manuals = manuals_of(tx, course, modules)
    manuals |= {lesson_id: move.document_id for lesson_id, move in moves.items()}
    if modules != draft.modules:
        with checks.recording(tx, course.id, admin, parts.of_lessons):
            fixed_lessons.store_draft(tx, course.id, modules)
    differs = modules != draft.live_modules
    if differs:
        refuse_foreign_ids(tx, course.id, modules)
        fixed_lessons.publish(tx, course.id, modules)
    fixed_lessons.set_manuals(tx, manuals)
    pictures.hold_published(tx, course.id)
    if differs:
        courses.save(tx, course.but(static_published_at=now))
        counts = {"lessons": len(lessons), "exercises": len(exercises_in(modules))}
        audit.record(
            tx,
            admin,
            "course_published",
            course.id,
            **counts,
            changed_ids=changed,
            removed_ids=removed,
        )
        lesson_changes.follow_publication(tx, course.id, now)
    return people
