"""An admin's own edits to a topic's questions and facts."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Literal
from uuid import UUID, uuid4

from skillnet.authoring import course_draft, revising
from skillnet.authoring.conflicts import checks, parts
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.quotas import SLOTS, fits_slot
from skillnet.authoring.quotes import find_quote
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, Invalid, NotFound
from skillnet.base.platform import Platform
from skillnet.base.text import figures, fold
from skillnet.base.values import Prose, Title, Value
from skillnet.courses import audit, courses, manual_updates, topics
from skillnet.courses.content import MOST_REQUIRED_FACTS, Fact, FactKind, Pack, Slot
from skillnet.courses.revisions import Revision, StoredQuestion
from skillnet.documents import library
from skillnet.documents.pictures import stored
from skillnet.documents.sections import Section
from skillnet.exercises.faults import faults
from skillnet.exercises.items import BLANK, BLANK_PATTERN, Item, Phrase
from skillnet.people.actor import Actor

Use = Literal["probe", "check"]

MOST_QUESTIONS = 60


class ItemRead(Item):
    item_id: UUID
    use: Use
    slot: Slot | None
    fact_id: str
    quote: str
    section: str
    page: int | None


class NodeMaterial(Value):
    items: list[ItemRead]
    next_cursor: str | None = None
    facts: tuple[Fact, ...]
    # The manual's text, to check them against.
    sections: list[Section]
    document_id: UUID | None
    filename: str | None
    # During an update of the manual: what is as it was when it was last published.
    kept_item_ids: list[UUID]
    kept_fact_ids: list[str]
    # To send as `seen` with a request that rests on this reply.
    draft_version: int


class ItemForm(Item):
    # Left out: as it was, or the check for a new question.
    use: Use | None = None
    # Left out: as it was, or the first free place in the pre-test that it fits.
    slot: Slot | None = None
    # What it rests on: one of the topic's facts, or words of the manual that become one.
    fact_id: str | None = None
    quote: Prose | None = None


class FactForm(Value):
    kind: FactKind
    topic: Title
    text: Phrase


def listed(platform: Platform, admin: Actor, course_id: UUID, node_id: UUID) -> NodeMaterial:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id)
        seen = checks.note_reading(tx, course_id, admin, node_id)
        each = course_draft.node_of(tx, course_id, node_id)
        revision = each.revision
        update = manual_updates.open_for(tx, course_id)
        live = course_draft.published(tx, each) if update and update.has_moved(revision) else None
        facts, questions = revising.kept(live, revision)
        manual = revision.source_document_id
        return NodeMaterial(
            document_id=manual,
            filename=library.require(tx, manual).filename if manual else None,
            items=[item_read(question, revision.pack) for question in revision.questions],
            facts=revision.pack.facts,
            sections=course_draft.source_of(tx, revision),
            kept_item_ids=[question.id for question in questions],
            kept_fact_ids=[fact.id for fact in facts],
            draft_version=seen,
        )


def save(
    platform: Platform,
    admin: Author,
    course_id: UUID,
    node_id: UUID,
    item_id: UUID | None,
    form: ItemForm,
) -> ItemRead:
    """Adds the question, or replaces the one with `item_id`."""
    item = Item(**dict(form) | {"question": BLANK_PATTERN.sub(BLANK, form.question)})
    if found := faults(item):
        raise Invalid(found[0].code, found[0].message, errors=found)
    with _editing(platform, admin, course_id, node_id, item_id) as (tx, draft):
        if item.picture:
            stored.require(tx, item.picture)
        old = _question(draft, item_id) if item_id else None
        others = [question for question in draft.questions if question is not old]
        pack, fact = _cited(draft.pack, form, old, course_draft.source_of(tx, draft))
        question = StoredQuestion(
            id=item_id or uuid4(), item=item, fact_id=fact.id, slot=_slot(draft, form, old, others)
        )
        _check_room(question, others)
        questions = [question if each is old else each for each in draft.questions]
        questions += [] if old else [question]
        topics.save_draft(tx, revising.with_material(draft, pack, questions))
    return item_read(question, pack)


def drop(platform: Platform, admin: Author, course_id: UUID, node_id: UUID, item_id: UUID) -> None:
    with _editing(platform, admin, course_id, node_id, item_id) as (tx, draft):
        old = _question(draft, item_id)
        others = [question for question in draft.questions if question is not old]
        topics.save_draft(tx, revising.with_material(draft, draft.pack, others))


def reword_fact(
    platform: Platform, admin: Author, course_id: UUID, node_id: UUID, fact_id: str, form: FactForm
) -> Fact:
    """The quote stays the manual's, and must still bear out every figure."""
    with _editing(platform, admin, course_id, node_id, fact_id) as (tx, draft):
        fact = _fact(draft.pack, fact_id).but(**dict(form))
        language = courses.require(tx, course_id).language
        if invented := sorted(figures(fact.text, language) - figures(fact.quote, language)):
            message = f"The manual's quote does not contain the figure {invented[0]}."
            raise Invalid("figure_not_in_quote", message, figure=invented[0])
        facts = tuple(fact if each.id == fact_id else each for each in draft.pack.facts)
        pack = draft.pack.but(facts=facts)
        topics.save_draft(tx, revising.with_material(draft, pack, draft.questions))
    return fact


def drop_fact(
    platform: Platform, admin: Author, course_id: UUID, node_id: UUID, fact_id: str
) -> None:
    with _editing(platform, admin, course_id, node_id, fact_id) as (tx, draft):
        if _fact(draft.pack, fact_id).required:
            raise Conflict("fact_in_use", "Questions rest on this fact. Remove them first.")
        pack = draft.pack.but(facts=tuple(f for f in draft.pack.facts if f.id != fact_id))
        topics.save_draft(tx, revising.with_material(draft, pack, draft.questions))


@contextmanager
def _editing(
    platform: Platform, admin: Author, course_id: UUID, node_id: UUID, part_id: UUID | str | None
) -> Iterator[tuple[Tx, Revision]]:
    with platform.db.tenant(admin.org_id) as tx:
        course_draft.open_topics(tx, course_id)
        checks.before_editing_in_topic(tx, course_id, admin, node_id, part_id)
        draft = course_draft.node_of(tx, course_id, node_id).revision
        if draft.being_prepared:
            raise Conflict("preparation_running", "New questions are being written for this node.")
        with checks.recording(tx, course_id, admin, partial(parts.of_topic, node_id=node_id)):
            # A failure's message no longer applies once the admin takes over.
            yield tx, draft.but(warnings=()) if draft.preparation == "failed" else draft
        audit.record(tx, admin, "node_items_edited", course_id, node_id=node_id, title=draft.title)


def _question(draft: Revision, item_id: UUID) -> StoredQuestion:
    found = draft.question(item_id)
    if found is None:
        raise NotFound("question")
    return found


def _fact(pack: Pack, fact_id: str) -> Fact:
    fact = pack.fact(fact_id)
    if fact is None:
        raise NotFound("fact")
    return fact


def _cited(
    pack: Pack, form: ItemForm, old: StoredQuestion | None, source: Sequence[Section]
) -> tuple[Pack, Fact]:
    fact_id = form.fact_id or (old.fact_id if old else None)
    named = _fact(pack, fact_id) if fact_id else None
    if named and (not form.quote or fold(form.quote) == fold(named.quote)):
        return pack, named
    if not form.quote:
        raise Invalid("fact_needed", "Choose a fact for the question, or quote the manual.")
    found = find_quote(form.quote, source)
    if found is None:
        raise Invalid("quote_not_found", "These words are not in the sections of this node.")
    if known := next((fact for fact in pack.facts if fact.quote == found.text), None):
        return pack, known
    number = max((int(fact.id[1:]) for fact in pack.facts), default=0) + 1
    fact = Fact(
        id=f"f{number}",
        kind="fact",
        topic=next(section.heading for section in source if section.key == found.section),
        text=found.text,
        quote=found.text,
        section=found.section,
        page=found.page,
    )
    return pack.but(facts=(*pack.facts, fact)), fact


def _slot(
    draft: Revision, form: ItemForm, old: StoredQuestion | None, others: Sequence[StoredQuestion]
) -> Slot | None:
    kept = old.slot if old else None
    if form.use == "check" or not (form.use or form.slot or kept):
        return None
    chosen = form.slot or kept
    wished = (chosen,) if chosen else SLOTS
    free = [slot for slot in wished if all(other.slot != slot for other in others)]
    if not free:
        raise Conflict("slot_taken", "That place in the pre-test is taken. Edit its question.")
    for slot in free:
        if fits_slot(form, slot, draft.criticality):
            return slot
    raise Invalid(
        "slot_unfit",
        "Pre-test questions A and B are multiple-choice. C is a fill-in or an ordering question, "
        "and on a critical node a fill-in with two blanks.",
    )


def _check_room(question: StoredQuestion, others: Sequence[StoredQuestion]) -> None:
    if question.item.item_type == "true_false":
        raise Invalid("too_easy_to_guess", "True-or-false questions cannot count towards mastery.")
    if len(others) >= MOST_QUESTIONS:
        raise Invalid("too_many_questions", f"A node has at most {MOST_QUESTIONS} questions.")
    if len({question.fact_id, *(other.fact_id for other in others)}) > MOST_REQUIRED_FACTS:
        raise Invalid(
            "too_many_facts",
            f"A node's questions rest on at most {MOST_REQUIRED_FACTS} facts, so that one lesson "
            "can teach them all.",
        )


def item_read(question: StoredQuestion, pack: Pack) -> ItemRead:
    fact = _fact(pack, question.fact_id)
    return ItemRead(
        **dict(question.item),
        item_id=question.id,
        use="probe" if question.slot else "check",
        slot=question.slot,
        fact_id=fact.id,
        quote=fact.quote,
        section=fact.section,
        page=fact.page,
    )
