"""What the author decides about a topic during an update: its sections, its text, or its end."""

from uuid import UUID, uuid4

from skillnet.authoring import course_draft, revising
from skillnet.authoring.conflicts import checks, parts
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.drafts import MOST_NODES
from skillnet.authoring.updates import overview, updates
from skillnet.authoring.updates.overview import UpdateRead
from skillnet.authoring.updates.staging import Staging
from skillnet.base.errors import Invalid, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Prose, Title, Value
from skillnet.courses import audit, topics
from skillnet.courses.content import THRESHOLDS, Criticality
from skillnet.courses.revisions import Node, Revision, WorkingNode
from skillnet.documents.sections import Section
from skillnet.records import skills

_WORDS_A_MINUTE = 60


class NodeDecision(Value):
    """Whatever is left out stays as it is."""

    # Keys of the new manual's sections. Given to a new UUID, they make a new topic.
    add_sections: tuple[str, ...] = ()
    remove_sections: tuple[str, ...] = ()
    title: Title | None = None
    summary: Prose | None = None
    outcome: Prose | None = None
    criticality: Criticality | None = None
    # It leaves the course when the update is published. A new topic is deleted at once.
    retired: bool | None = None


def decide(
    platform: Platform,
    admin: Author,
    course_id: UUID,
    update_id: UUID,
    node_id: UUID,
    form: NodeDecision,
) -> UpdateRead:
    with platform.db.tenant(admin.org_id) as tx:
        _, update = updates.locked(tx, course_id, update_id)
        updates.refuse_if_ended(update)
        staging = Staging(platform, tx, course_draft.open_topics(tx, course_id), update, admin.id)
        if unknown := set(form.add_sections) - {section.key for section in staging.manual.sections}:
            name = min(unknown)
            raise Invalid(
                "not_in_new_manual", f"The new manual has no section “{name}”.", section=name
            )
        with checks.editing(tx, course_id, admin, parts.of_topics):
            known = overview.concerned(topics.working(tx, course_id, node_id), update)
            each = known[0] if known else _new_node(staging, node_id, form)
            had = update.keys_of(each.revision)
            keys = had.union(form.add_sections).difference(form.remove_sections)
            if keys != had:
                _set_retired(staging, node_id, False)
                staging.stage(course_draft.node_of(tx, course_id, node_id), keys)
            title = _set_text(staging, node_id, form)
            if form.retired is not None:
                _set_retired(staging, node_id, form.retired)
        audit.record(tx, admin, "manual_update_edited", course_id, node_id=node_id, title=title)
        return overview.of_update(tx, course_id)


def _new_node(staging: Staging, node_id: UUID, form: NodeDecision) -> WorkingNode:
    sections = staging.manual.only(form.add_sections).sections
    if (
        not sections
        or topics.course_of(staging.tx, node_id)
        or staging.course.schema_status == "draft"
    ):
        raise NotFound("node in this update")
    others = course_draft.active_nodes(staging.tx, staging.course.id)
    if len(others) >= MOST_NODES:
        raise Invalid("too_many_nodes", f"A course has at most {MOST_NODES} nodes.")
    draft = _first_draft(staging, node_id, sections)
    skills.provide_for_node(staging.tx, node_id, draft.title)
    node = Node(
        id=node_id,
        course_id=staging.course.id,
        skill_id=node_id,
        position=len(others) + 1,
        prerequisite_ids=(),
    )
    topics.save_node(staging.tx, node)
    topics.save_draft(staging.tx, draft)
    return WorkingNode(node=node, revision=draft)


def _first_draft(staging: Staging, node_id: UUID, sections: tuple[Section, ...]) -> Revision:
    words = sum(len(section.text.split()) for section in sections)
    return Revision(
        id=uuid4(),
        node_id=node_id,
        title=sections[0].heading,
        summary="",
        outcome="",
        criticality="recommended",
        mastery_threshold=THRESHOLDS["recommended"],
        skippable=True,
        estimated_minutes=min(2 + words // _WORDS_A_MINUTE, 600),
        default_ui_format="explanation",
        source_document_id=staging.update.new_document_id,
        source_headings=(),
    )


def _set_text(staging: Staging, node_id: UUID, form: NodeDecision) -> str:
    """The topic's title."""
    each = course_draft.node_of(staging.tx, staging.course.id, node_id)
    given = form.model_dump(include={"title", "summary", "outcome", "criticality"})
    text = each.revision.text().but(**{k: v for k, v in given.items() if v is not None})
    if text.criticality != each.revision.criticality:
        text = text.but(mastery_threshold=THRESHOLDS[text.criticality])
    if text != each.revision.text():
        topics.save_draft(staging.tx, revising.with_text(each.revision, text))
    return text.title


def _set_retired(staging: Staging, node_id: UUID, retired: bool) -> None:
    each = course_draft.node_of(staging.tx, staging.course.id, node_id)
    if retired:
        course_draft.remove(staging.tx, [each])
    elif each.node.archived:
        topics.save_node(staging.tx, each.node.but(archived=False))
        # One that the outline had lost before the update began is still on the old manual.
        if staging.update.leaves_behind(each.revision):
            staging.follow(course_draft.node_of(staging.tx, staging.course.id, node_id))
    course_draft.renumber(staging.tx, staging.course.id)
