"""An admin's own edits to what a topic teaches, and to how much of it is tested."""

from collections.abc import Sequence
from uuid import UUID

from pydantic import Field

from skillnet.authoring import course_draft, revising, schemas
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.questions import ItemForm, RuleText, with_question
from skillnet.authoring.schemas import SchemaNode
from skillnet.authoring.topic_edits import editing, fact_in
from skillnet.base.errors import Conflict, Invalid
from skillnet.base.platform import Platform
from skillnet.base.text import new_figures
from skillnet.base.values import Title, Value
from skillnet.courses import courses, topics
from skillnet.courses.content import Fact, FactKind, Proof
from skillnet.courses.revisions import Revision, StoredQuestion
from skillnet.exercises.items import ChoiceKey, Phrase

_MOST_EXAMPLES = 12


class FactForm(Value):
    kind: FactKind
    topic: Title
    text: RuleText = Field(min_length=1)


class Testing(Value):
    tested: bool
    # To test a rule: a right and a wrong statement of it.
    right: Phrase | None = None
    wrong: Phrase | None = None


class Examples(Value):
    """What a lesson's writer is given besides the rules. A list that is left out stays."""

    cases: tuple[Phrase, ...] | None = Field(default=None, max_length=_MOST_EXAMPLES)
    common_errors: tuple[Phrase, ...] | None = Field(default=None, max_length=_MOST_EXAMPLES)


class ProofForm(Value):
    proof: Proof


def reword(
    platform: Platform, admin: Author, course_id: UUID, node_id: UUID, fact_id: str, form: FactForm
) -> Fact:
    """The quote stays the manual's, and must still bear out every figure."""
    with editing(platform, admin, course_id, node_id, fact_id) as (tx, draft):
        was = fact_in(draft.pack, fact_id)
        fact = was.but(**dict(form), flags=was.flags if form.text == was.text else ())
        language = courses.require(tx, course_id).language
        # Its steps' numbers, and its row's headings, are the manual's but not in the quote.
        given = f"{was.quote}\n{was.text}"
        if invented := sorted(new_figures(given, fact.text, language)):
            message = f"The manual's quote does not contain the figure {invented[0]}."
            raise Invalid("figure_not_in_quote", message, figure=invented[0])
        facts = tuple(fact if each.id == fact_id else each for each in draft.pack.facts)
        pack = draft.pack.but(facts=facts)
        topics.save_draft(tx, revising.with_material(draft, pack, draft.questions))
    return fact


def drop(platform: Platform, admin: Author, course_id: UUID, node_id: UUID, fact_id: str) -> None:
    with editing(platform, admin, course_id, node_id, fact_id) as (tx, draft):
        if fact_in(draft.pack, fact_id).required:
            raise Conflict("fact_in_use", "Questions rest on this fact. Remove them first.")
        pack = draft.pack.but(facts=tuple(f for f in draft.pack.facts if f.id != fact_id))
        topics.save_draft(tx, revising.with_material(draft, pack, _not_on(draft, fact_id)))


def set_tested(
    platform: Platform, admin: Author, course_id: UUID, node_id: UUID, fact_id: str, form: Testing
) -> Fact:
    """A rule is tested exactly when something asks about it, so this adds or drops questions."""
    with editing(platform, admin, course_id, node_id, fact_id) as (tx, draft):
        fact = fact_in(draft.pack, fact_id)
        if form.tested and draft.proof == "confirm":
            raise Conflict(
                "topic_is_confirmed", "A topic that is read and confirmed tests nothing."
            )
        if form.tested == fact.required:
            return fact
        if not form.tested:
            draft = revising.with_material(draft, draft.pack, _not_on(draft, fact_id))
        elif form.wrong is None or form.right is None:
            raise Invalid("statements_needed", "Give a right and a wrong statement of the rule.")
        else:
            for text, correct in ((form.right, True), (form.wrong, False)):
                statement = ItemForm(
                    item_type="true_false",
                    question=text,
                    key=ChoiceKey(correct=correct),
                    use="statement",
                    fact_id=fact_id,
                )
                draft, _ = with_question(tx, course_id, draft, None, statement)
        topics.save_draft(tx, draft)
    return fact_in(draft.pack, fact_id)


def set_examples(
    platform: Platform, admin: Author, course_id: UUID, node_id: UUID, form: Examples
) -> Examples:
    with editing(platform, admin, course_id, node_id, None) as (tx, draft):
        pack = draft.pack.but(**{name: texts for name, texts in form if texts is not None})
        if pack != draft.pack:
            topics.save_draft(tx, revising.with_material(draft, pack, draft.questions))
    return Examples.model_construct(cases=pack.cases, common_errors=pack.common_errors)


def set_proof(
    platform: Platform, admin: Author, course_id: UUID, node_id: UUID, form: ProofForm
) -> SchemaNode:
    """A confirmed topic keeps its questions, unasked, so that the switch can be taken back."""
    with editing(platform, admin, course_id, node_id, None) as (tx, draft):
        if draft.proof != form.proof:
            draft = revising.with_material(draft.but(proof=form.proof), draft.pack, draft.questions)
            topics.save_draft(tx, draft)
        return schemas.node_read(tx, course_draft.node_of(tx, course_id, node_id))


def _not_on(draft: Revision, fact_id: str) -> Sequence[StoredQuestion]:
    return [question for question in draft.questions if question.fact_id != fact_id]
