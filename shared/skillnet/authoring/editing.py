"""Replacing the topics in a course's draft, whether an admin or a proposal does it."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Annotated
from uuid import UUID, uuid4

from pydantic import Field, StringConstraints

from skillnet.authoring import course_draft, preparation, revising, schemas
from skillnet.authoring.accounting.account import in_history
from skillnet.authoring.accounting.ledger import Ledger
from skillnet.authoring.conflicts import checks, parts
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.drafts import MOST_NODES, ProposedNode
from skillnet.authoring.schemas import CourseSchemaRead
from skillnet.authoring.updates.staging import Staging
from skillnet.base.db.database import Tx
from skillnet.base.errors import Invalid, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Prose, Score, Title, Value
from skillnet.courses import audit, courses, manual_updates, rule_accounts, topics
from skillnet.courses.content import THRESHOLDS, Criticality, UiFormat
from skillnet.courses.course import Course
from skillnet.courses.manual_updates import Update
from skillnet.courses.revisions import Node, NodeText, Revision, WorkingNode
from skillnet.documents import library
from skillnet.documents.parts import SectionPart, block_places
from skillnet.documents.sections import Section
from skillnet.people.people import Label
from skillnet.records import skills

Density = Annotated[int, Field(ge=1, le=5)]
SectionName = Annotated[str, StringConstraints(min_length=1)]


class NodeUpdate(Value):
    # Any new UUID creates a topic, so that new topics can name each other as prerequisites.
    id: UUID | None = None
    title: Title
    summary: Prose = ""
    outcome: Prose | None = None
    criticality: Criticality = "recommended"
    # Its place in the list, when left out.
    position: int | None = Field(default=None, ge=-10_000, le=10_000)
    # By criticality, when left out.
    mastery_threshold: Score | None = Field(default=None, gt=0, le=1, decimal_places=4)
    skippable: bool = True
    # It is required only of these jobs; none is everyone. Left out, it stays.
    job_titles: tuple[Label, ...] | None = Field(default=None, max_length=500)
    estimated_minutes: int | None = Field(default=None, ge=1, le=600)
    default_ui_format: UiFormat = "explanation"
    skill_id: UUID | None = None
    # The course's manual when left out; null for none.
    source_document_id: UUID | None = None
    # Section keys. A heading alone will do where the manual has it only once.
    source_headings: tuple[SectionName, ...] = ()
    # For those that it has only some of. Left out, the parts that it has stay; empty, none does.
    source_parts: tuple[SectionPart, ...] | None = None
    prerequisite_node_ids: tuple[UUID, ...] = Field(default=(), max_length=MOST_NODES)
    archived: bool = False

    @classmethod
    def proposed(cls, node: ProposedNode) -> "NodeUpdate":
        """Without its prerequisites, which it names by their places in an outline."""
        return cls(
            title=node.title[:200],
            summary=node.summary[:2000],
            outcome=node.outcome[:2000],
            criticality=node.criticality,
            estimated_minutes=min(max(node.estimated_minutes, 1), 600),
            default_ui_format=node.default_ui_format,
            source_headings=node.source_headings,
            source_parts=node.source_parts,
        )


class CourseSchemaUpdate(Value):
    nodes: tuple[NodeUpdate, ...]
    intent_density: Density | None = None
    # The `schema_version` that was edited; given, it guards against overwriting someone else.
    expected_version: int | None = None


def update(
    platform: Platform, admin: Author, course_id: UUID, form: CourseSchemaUpdate
) -> CourseSchemaRead:
    with platform.db.tenant(admin.org_id) as tx:
        course = course_draft.open_topics(tx, course_id)
        if form.expected_version not in (None, course.schema_version):
            raise checks.outdated_copy(tx, course_id, admin, checks.OUTLINE, "schema_changed")
        course = course.but(intent_density=form.intent_density or course.intent_density)
        with checks.editing(tx, course_id, admin, parts.of_topics):
            before = Ledger.of(tx, course_id)
            version = replace_nodes(platform, tx, course, form.nodes, admin.id)
            _put_back_gained(before, admin)
        if version != course.schema_version:
            audit.record(tx, admin, "course_schema_edited", course_id, version=version)
        return schemas.schema_of(tx, course_id)


def replace_nodes(
    platform: Platform, tx: Tx, course: Course, updates: Sequence[NodeUpdate], by: UUID | None
) -> int:
    """Saves the course's drafted settings too, and gives its new `schema_version`."""
    wanted = _by_id([update for update in updates if not update.archived])
    before = {each.node.id: each for each in topics.working(tx, course.id)}
    removed = [each for each in before.values() if each.node.id not in wanted]
    archived = {each.node.id for each in removed if each.node.live_revision_id}
    open_update = manual_updates.open_for(tx, course.id)
    manual = cache(partial(_manual, tx))
    for place, (node_id, update) in enumerate(wanted.items(), start=1):
        old = before.get(node_id)
        node = Node(
            id=node_id,
            course_id=course.id,
            skill_id=_skill(tx, node_id, update, old),
            position=place if update.position is None else update.position,
            prerequisite_ids=tuple(
                dict.fromkeys(need for need in update.prerequisite_node_ids if need not in archived)
            ),
        )
        if not topics.save_node(tx, node):
            raise Invalid("node_id_taken", f"The id of “{update.title}” belongs to another course.")
        named = "source_document_id" in update.model_fields_set
        document_id = update.source_document_id if named else manual_for(course, open_update, old)
        sections = _sections(update, manual(document_id)) if document_id else []
        if update.job_titles is None:
            update = update.but(job_titles=old.revision.job_titles if old else ())
        text = _text(update, document_id, sections, _parts(update, document_id, sections, old))
        revision = old.revision if old else Revision(id=uuid4(), node_id=node_id, **dict(text))
        draft = revising.with_text(revision, text)
        draft = preparation.follow_source(platform, tx, course, draft, text.own(sections), by)
        if old is None or draft != revision:
            topics.save_draft(tx, draft)
    # Only now, as a new topic may have taken over the skill of one that goes.
    course_draft.remove(tx, removed)
    edited = [each for each in topics.working(tx, course.id) if each != before.get(each.node.id)]
    if open_update:
        staging = Staging(platform, tx, course, open_update, by)
        for each in edited:
            if not each.node.archived and open_update.leaves_behind(each.revision):
                staging.follow(each)
    deleted = len(removed) > len(archived)
    version = course.schema_version + bool(edited or deleted)
    status = "proposed" if course.schema_status == "draft" else course.schema_status
    courses.save_drafted(tx, course.but(schema_status=status, schema_version=version))
    return version


def _put_back_gained(before: Ledger, admin: Author) -> None:
    """Whoever gives a topic a section that no topic had means its rules to be taught after all."""
    if not before.decisions:
        return

    def sections(ledger: Ledger) -> set[tuple[UUID | None, str]]:
        drawn = map(ledger.sections_of, ledger.drafts)
        return {(document_id, key) for document_id, keys in drawn for key in keys}

    tx, course_id = before.tx, before.course.id
    now = Ledger.of(tx, course_id)
    gained = sections(now) - sections(before)
    if back := [
        it for it in now.entries if it.decision and (it.document_id, it.rule.section) in gained
    ]:
        rule_accounts.set_left_out(tx, course_id, now.decisions_but(back))
        audit.record(tx, admin, "rules_taught", course_id, **in_history(back))


def manual_for(
    course: Course, update: Update | None, topic: WorkingNode | None = None
) -> UUID | None:
    """The course's. During an update that is the new one, but for a topic still on the old."""
    if update is None or course.source_document_id != update.old_document_id:
        return course.source_document_id
    behind = topic and update.leaves_behind(topic.revision)
    return update.old_document_id if behind else update.new_document_id


def _by_id(updates: Sequence[NodeUpdate]) -> dict[UUID, NodeUpdate]:
    if len(updates) > MOST_NODES:
        raise Invalid("too_many_nodes", f"A course has at most {MOST_NODES} nodes.")
    by_id = {update.id or uuid4(): update for update in updates}
    if len(by_id) < len(updates):
        raise Invalid("duplicate_node", "Two nodes have the same id.")
    return by_id


def _skill(tx: Tx, node_id: UUID, update: NodeUpdate, old: WorkingNode | None) -> UUID:
    if update.skill_id and update.skill_id != node_id:
        if not skills.exists(tx, update.skill_id):
            raise NotFound("skill")
        return update.skill_id
    if old and old.node.skill_id and not update.skill_id:
        return old.node.skill_id
    skills.provide_for_node(tx, node_id, update.title)
    return node_id


def _manual(tx: Tx, document_id: UUID) -> list[Section]:
    library.require_ready(tx, document_id)
    return library.sections(tx, document_id)


def _sections(update: NodeUpdate, manual: Sequence[Section]) -> list[Section]:
    keys = {section.key for section in manual}
    chosen = keys.intersection(update.source_headings)
    for name in set(update.source_headings) - keys:
        matches = [section.key for section in manual if section.heading == name]
        if not matches:
            message = f"The manual has no section “{name}”, which “{update.title}” names."
            raise Invalid("unknown_section", message, section=name, title=update.title)
        if len(matches) > 1:
            message = f"Several sections are called “{name}”. Name one, such as “{matches[0]}”."
            raise Invalid("ambiguous_section", message, section=name, example=matches[0])
        chosen.add(matches[0])
    return [section for section in manual if section.key in chosen]


def _parts(
    update: NodeUpdate,
    document_id: UUID | None,
    sections: Sequence[Section],
    old: WorkingNode | None,
) -> tuple[SectionPart, ...]:
    """A part goes with its section, and means nothing in another manual."""
    had = old.revision.source_parts if old else ()
    wanted = had if update.source_parts is None else update.source_parts
    if old and wanted == had and old.revision.source_document_id != document_id:
        return ()
    ends = {section.key: block_places(section)[-1] for section in sections}
    kept = tuple(part for part in wanted if part.section in ends)
    for part in kept:
        repeated = sum(other.section == part.section for other in kept) > 1
        if repeated or not part.start < part.end <= ends[part.section]:
            message = f"“{update.title}” must name one part of “{part.section}”, which lies in it."
            raise Invalid("bad_section_part", message, section=part.section, title=update.title)
    return kept


def _text(
    update: NodeUpdate,
    document_id: UUID | None,
    sections: Sequence[Section],
    source_parts: tuple[SectionPart, ...],
) -> NodeText:
    return NodeText(
        **dict(update)
        | {
            "outcome": update.outcome or "",
            "mastery_threshold": update.mastery_threshold or THRESHOLDS[update.criticality],
            "source_document_id": document_id,
            "source_headings": tuple(section.key for section in sections),
            "source_parts": source_parts,
        }
    )
