"""An admin's own edits to a topic's questions and statements."""

from collections.abc import Sequence
from typing import Annotated, Literal
from uuid import UUID, uuid4

from pydantic import Field, StringConstraints

from skillnet.authoring import course_draft, revising
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.own_questions import doubts_about, point_for
from skillnet.authoring.quotas import SLOTS, fits_slot
from skillnet.authoring.quotes import find_quote
from skillnet.authoring.topic_edits import editing, fact_in, question_in
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, Invalid
from skillnet.base.platform import Platform
from skillnet.base.text import fold
from skillnet.base.values import Notice, Title, Value
from skillnet.courses import courses, topics
from skillnet.courses.content import MOST_REQUIRED_FACTS, Fact, Pack, Slot
from skillnet.courses.revisions import Revision, StoredQuestion
from skillnet.documents.pictures import stored
from skillnet.documents.sections import Section
from skillnet.exercises.faults import faults
from skillnet.exercises.items import BLANK, BLANK_PATTERN, Item

Use = Literal["probe", "check", "statement"]
# A rule comes with its whole list, so it can be long.
RuleText = Annotated[str, StringConstraints(strip_whitespace=True, max_length=20_000)]

MOST_QUESTIONS = 60
MOST_STATEMENTS = 200


class ItemRead(Item):
    item_id: UUID
    use: Use
    slot: Slot | None
    # Statements with the same one give each other away, and are never served together.
    point: str | None
    # Why the reviewer should look at it first.
    flags: tuple[Notice, ...]
    fact_id: str
    quote: str
    section: str
    page: int | None


class ItemForm(Item):
    # Left out: as it was, or the check for a new question.
    use: Use | None = None
    # Left out: as it was, or the first free place in the pre-test that it fits.
    slot: Slot | None = None
    # What it rests on: one of the topic's facts, or words of the manual that become one.
    fact_id: str | None = None
    quote: RuleText | None = None
    # Of a statement. Left out, or as it was: that of its rule's statement which reads most like it.
    point: Title | None = None


class ItemAsItWas(ItemForm):
    item_id: UUID
    flags: tuple[Notice, ...] = Field(default=(), max_length=20)


class Restoration(Value):
    items: list[ItemAsItWas] = Field(min_length=1, max_length=MOST_QUESTIONS + MOST_STATEMENTS)


def save(
    platform: Platform,
    admin: Author,
    course_id: UUID,
    node_id: UUID,
    item_id: UUID | None,
    form: ItemForm,
) -> ItemRead:
    """Adds the question, or replaces the one with `item_id`."""
    with editing(platform, admin, course_id, node_id, item_id) as (tx, draft):
        old = question_in(draft, item_id) if item_id else None
        draft, question = with_question(tx, course_id, draft, old, form)
        topics.save_draft(tx, draft)
    return item_read(question, draft.pack)


def drop(platform: Platform, admin: Author, course_id: UUID, node_id: UUID, item_id: UUID) -> None:
    with editing(platform, admin, course_id, node_id, item_id) as (tx, draft):
        old = question_in(draft, item_id)
        others = [question for question in draft.questions if question is not old]
        topics.save_draft(tx, revising.with_material(draft, draft.pack, others))


def restore(
    platform: Platform, admin: Author, course_id: UUID, node_id: UUID, form: Restoration
) -> None:
    """Undoes a change or a removal: each item is put back under its id, with its flags."""
    with editing(platform, admin, course_id, node_id, None) as (tx, draft):
        for was in form.items:
            draft, saved = with_question(tx, course_id, draft, draft.question(was.item_id), was)
            point = was.point if saved.is_statement and was.point else saved.point
            restored = saved.but(id=was.item_id, point=point, flags=was.flags)
            questions = tuple(restored if each is saved else each for each in draft.questions)
            draft = draft.but(questions=questions)
        topics.save_draft(tx, draft)


def with_question(
    tx: Tx, course_id: UUID, draft: Revision, old: StoredQuestion | None, form: ItemForm
) -> tuple[Revision, StoredQuestion]:
    """The draft with this question in it, in the place of `old` if there is one."""
    item = Item(**dict(form) | {"question": BLANK_PATTERN.sub(BLANK, form.question)})
    if found := faults(item):
        raise Invalid(found[0].code, found[0].message, errors=found)
    if item.picture:
        stored.require(tx, item.picture)
    others = [question for question in draft.questions if question is not old]
    pack, fact = _cited(draft.pack, form, old, course_draft.source_of(tx, draft))
    question = StoredQuestion(id=old.id if old else uuid4(), item=item, fact_id=fact.id)
    if _is_statement(form, old):
        question = question.but(point=point_for(question, form.point, old, others))
    else:
        question = question.but(slot=_slot(draft, form, old, others))
    _check_room(question, others)
    if old and (old.item, old.fact_id) == (item, fact.id):
        question = question.but(flags=old.flags)
    else:
        language = courses.require(tx, course_id).language
        question = question.but(flags=doubts_about(question, fact, language))
    questions = [question if each is old else each for each in draft.questions]
    return revising.with_material(draft, pack, questions if old else [*others, question]), question


def _is_statement(form: ItemForm, old: StoredQuestion | None) -> bool:
    true_false = form.item_type == "true_false"
    wished = form.use == "statement" or bool(not form.use and true_false and old and old.point)
    if true_false and not wished:
        raise Invalid("too_easy_to_guess", "A true-or-false item can only be a statement.")
    if wished and (not true_false or form.picture or form.slot):
        raise Invalid("not_a_statement", "A statement is true or false, with no picture or slot.")
    return wished


def _cited(
    pack: Pack, form: ItemForm, old: StoredQuestion | None, source: Sequence[Section]
) -> tuple[Pack, Fact]:
    fact_id = form.fact_id or (old.fact_id if old else None)
    named = fact_in(pack, fact_id) if fact_id else None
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
    alike = sum(other.is_statement == question.is_statement for other in others)
    if question.is_statement and alike >= MOST_STATEMENTS:
        raise Invalid("too_many_statements", f"A node has at most {MOST_STATEMENTS} statements.")
    if not question.is_statement and alike >= MOST_QUESTIONS:
        raise Invalid("too_many_questions", f"A node has at most {MOST_QUESTIONS} questions.")
    if len({question.fact_id, *(other.fact_id for other in others)}) > MOST_REQUIRED_FACTS:
        raise Invalid(
            "too_many_facts",
            f"A node's questions rest on at most {MOST_REQUIRED_FACTS} facts, so that one lesson "
            "can teach them all.",
        )


def item_read(question: StoredQuestion, pack: Pack) -> ItemRead:
    fact = fact_in(pack, question.fact_id)
    return ItemRead(
        **dict(question.item),
        item_id=question.id,
        use="statement" if question.is_statement else "probe" if question.slot else "check",
        point=question.point,
        flags=question.flags,
        slot=question.slot,
        fact_id=fact.id,
        quote=fact.quote,
        section=fact.section,
        page=fact.page,
    )
