"""What the author decides about a node during an update: its sections, its text, or its end."""

from uuid import UUID, uuid4

from skillnet.authoring import revising, workbench
from skillnet.authoring.drafts import MOST_NODES
from skillnet.authoring.updates import lessons, overview, staging, updates, updates_sql
from skillnet.authoring.updates.overview import UpdateRead
from skillnet.authoring.updates.staging import Staging
from skillnet.base.errors import Conflict, Invalid, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Prose, Title, Value
from skillnet.courses import audit, topics
from skillnet.courses.content import THRESHOLDS, Criticality
from skillnet.courses.revisions import Node, Revision, WorkingNode
from skillnet.documents.sections import Section
from skillnet.people.actor import Actor
from skillnet.records import skills

_WORDS_A_MINUTE = 60


class NodeDecision(Value):
    """Whatever is left out stays as it is."""

    # Keys of the new manual's sections. Given to a new UUID, they make a new node.
    add_sections: tuple[str, ...] = ()
    remove_sections: tuple[str, ...] = ()
    title: Title | None = None
    summary: Prose | None = None
    outcome: Prose | None = None
    criticality: Criticality | None = None
    # It leaves the course when the update is published. A new node is deleted at once.
    retired: bool | None = None


def decide(
    platform: Platform,
    admin: Actor,
    course_id: UUID,
    update_id: UUID,
    node_id: UUID,
    form: NodeDecision,
) -> UpdateRead:
    with platform.db.tenant(admin.org_id) as tx:
        course, update = updates.locked(tx, course_id, update_id)
        updates.refuse_if_ended(update)
        work = Staging(platform, tx, course, update, admin.id)
        if unknown := set(form.add_sections) - {section.key for section in work.manual.sections}:
            name = min(unknown)
            raise Invalid(
                "not_in_new_manual", f"The new manual has no section “{name}”.", section=name
            )
        found = (each for each in staging.concerned(tx, update) if each.node.id == node_id)
        each = next(found, None) or _new_node(work, node_id, form)
        if form.add_sections or form.remove_sections:
            _set_sections(work, each, form)
        title = _set_text(work, node_id, form)
        if form.retired is not None:
            _set_retired(work, node_id, form.retired)
        audit.record(tx, admin, "manual_update_edited", course_id, node_id=node_id, title=title)
        return overview.of_update(tx, course, updates.locked(tx, course_id, update_id)[1])


def _new_node(work: Staging, node_id: UUID, form: NodeDecision) -> WorkingNode:
    sections = work.manual.only(form.add_sections).sections
    if not sections or topics.course_of(work.tx, node_id) or lessons.apply_to(work.tx, work.course):
        raise NotFound("node in this update")
    others = workbench.active_nodes(work.tx, work.course.id)
    if len(others) >= MOST_NODES:
        raise Invalid("too_many_nodes", f"A course has at most {MOST_NODES} nodes.")
    draft = _first_draft(work, node_id, sections)
    skills.provide_for_node(work.tx, node_id, draft.title)
    node = Node(
        id=node_id,
        course_id=work.course.id,
        skill_id=node_id,
        position=len(others) + 1,
        prerequisite_ids=(),
    )
    topics.save_node(work.tx, node)
    return WorkingNode(node=node, revision=draft)


def _first_draft(work: Staging, node_id: UUID, sections: tuple[Section, ...]) -> Revision:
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
        source_document_id=work.update.new_document_id,
        source_headings=(),
    )


def _set_sections(work: Staging, each: WorkingNode, form: NodeDecision) -> None:
    had = work.keys_of(each)
    keys = had.union(form.add_sections).difference(form.remove_sections)
    if keys == had:
        return
    if live := workbench.published(work.tx, each):
        work.stage(each, live, keys)
        _set_retired(work, each.node.id, False)
    else:
        work.stage_new(each.revision, keys)


def _set_text(work: Staging, node_id: UUID, form: NodeDecision) -> str:
    """The node's title."""
    each = workbench.node_of(work.tx, work.course.id, node_id)
    given = form.model_dump(include={"title", "summary", "outcome", "criticality"})
    text = each.revision.text().but(**{k: v for k, v in given.items() if v is not None})
    if text.criticality != each.revision.criticality:
        text = text.but(mastery_threshold=THRESHOLDS[text.criticality])
    if text != each.revision.text():
        _refuse_if_untouched(each)
        topics.save_draft(work.tx, revising.with_text(each.revision, text))
    return text.title


def _set_retired(work: Staging, node_id: UUID, retired: bool) -> None:
    others = [each for each in work.update.retired_node_ids if each != node_id]
    if retired:
        each = workbench.node_of(work.tx, work.course.id, node_id)
        _refuse_if_untouched(each)
        if each.node.live_revision_id is None:
            staging.unstage(work.tx, each)
            return
    updates_sql.set_retired(work.tx, work.update.id, [*others, node_id] if retired else others)


def _refuse_if_untouched(each: WorkingNode) -> None:
    if not workbench.has_draft(each):
        raise Conflict("node_untouched", "The new version of the manual does not change this node.")
