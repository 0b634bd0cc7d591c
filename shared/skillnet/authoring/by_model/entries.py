"""From one entry of a model's answer to its questions: a pair of statements, or one question."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from pydantic import AliasChoices, Field

from skillnet.authoring.by_model.material_prompts import (
    EXAMPLE_PAIRS,
    EXAMPLE_QUESTIONS,
    LONGEST_BLANK,
)
from skillnet.authoring.own_questions import asks_an_ordinary_word
from skillnet.base.llm.json_answers import Entry, Text, Texts, Unfit, read_entry
from skillnet.base.text import fold, has_phrase, new_figures, words
from skillnet.base.values import Language
from skillnet.courses.content import Fact, Question
from skillnet.exercises.items import BlanksKey, ChoiceKey, Item, OrderKey
from skillnet.exercises.written import UnfitQuestion, item_from_model

_TYPES = ("test", "fill_blank", "order_steps")
# Six of them are read on a phone at once.
_LONGEST_STATEMENT = 260
# Options are shuffled, so none can point at the others.
_POINTERS = (
    "all of the above",
    "none of the above",
    "todas las anteriores",
    "ninguna de las anteriores",
)


class Written(NamedTuple):
    """An entry whose form is sound. Its statements have an empty point until they join a bank."""

    fact: Fact
    questions: tuple[Question, ...]
    # The made-up part of its statements, whose figures need no support.
    situation: str
    # As the model wrote it, to be shown in a repair.
    entry: dict[str, object]
    # The id of the entry that it is written in place of.
    replaces: str

    @property
    def is_pair(self) -> bool:
        return self.questions[0].is_statement


class _Entry(Entry):
    rule: Annotated[Text, Field(validation_alias=AliasChoices("rule", "fact", "fact_id"))]
    id: Text = ""
    right: Text = ""
    wrong: Texts = Field(default_factory=list)


class _Pair(_Entry):
    situation: Text = ""


class _Question(_Entry):
    type: Annotated[Text, Field(validation_alias=AliasChoices("type", "item_type"))]
    question: Text
    steps: Texts = Field(default_factory=list)
    blanks: list[Texts] | Text = ""
    # The usual way of writing a question, which models fall back into.
    options: Texts = Field(default_factory=list)
    correct: object = None
    correct_order: object = None


def read_pair(entry: object, facts: Sequence[Fact], language: Language) -> Written:
    """Raises Unfit."""
    pair = read_entry(_Pair, entry)
    if any(pair.right == example["right"] for example in EXAMPLE_PAIRS):
        raise Unfit("It is copied from the example, and is not about this manual.")
    fact = _rule(pair.rule, facts)
    if not (pair.right and pair.wrong and all(pair.wrong)):
        raise Unfit('A pair needs a "right" and a "wrong" sentence.')
    texts = [f"{pair.situation} {side}".strip() for side in (pair.right, *pair.wrong)]
    if len(set(map(fold, texts))) < len(texts):
        raise Unfit("Its right and wrong sentences say the same.")
    if max(map(len, texts)) > _LONGEST_STATEMENT:
        raise Unfit("It is too long: keep a sentence and its situation under 30 words.")
    statements = tuple(
        Question(
            item=Item(item_type="true_false", question=text, key=ChoiceKey(correct=place == 0)),
            fact_id=fact.id,
            point="",
        )
        for place, text in enumerate(texts)
    )
    return Written(fact, statements, pair.situation, _as_written(pair), pair.id)


def read_question(entry: object, facts: Sequence[Fact], language: Language) -> Written:
    """Raises Unfit."""
    written = read_entry(_Question, entry)
    if any(written.question == example["question"] for example in EXAMPLE_QUESTIONS):
        raise Unfit("It is copied from the example, and is not about this manual.")
    fact = _rule(written.rule, facts)
    item = _item(written)
    if isinstance(item.key, BlanksKey):
        item = item.but(key=_proven_blanks(item.key, fact, language))
        if asks_an_ordinary_word(item, fact, language):
            raise Unfit("Its blank is neither a figure nor a term that the rule defines.")
    elif isinstance(item.key, OrderKey):
        _check_order([item.options[index] for index in item.key.correct_order], fact)
    elif any(has_phrase(option, pointer) for option in item.options for pointer in _POINTERS):
        raise Unfit("An option refers to the other options, which are shuffled.")
    question = Question(item=item, fact_id=fact.id)
    return Written(fact, (question,), "", _as_written(written), written.id)


def _as_written(entry: _Entry) -> dict[str, object]:
    return entry.model_dump(exclude_defaults=True, exclude={"id"})


def _rule(name: str, facts: Sequence[Fact]) -> Fact:
    """By its id, or by words that no other rule has."""
    by_id = [fact for fact in facts if fact.id == "f" + name.lower().removeprefix("f")]
    by_words = [fact for fact in facts if len(words(name)) > 1 and has_phrase(fact.text, name)]
    if len(named := by_id or by_words) != 1:
        tested = ", ".join(fact.id for fact in facts if fact.required)
        raise Unfit(f'Its "rule" must be one of {tested}.')
    return named[0]


def _item(written: _Question) -> Item:
    if written.type not in _TYPES:
        raise Unfit(f'Its "type" must be one of {", ".join(_TYPES)}.')
    options = written.options
    key: dict[str, object]
    if written.type == "fill_blank":
        options, key = [], {"blanks": written.blanks or None}
    elif written.type == "order_steps" and written.steps:
        options, key = written.steps, {"correct_order": list(range(len(written.steps)))}
    elif written.type == "test" and written.right and written.wrong:
        options, key = [written.right, *written.wrong], {"correct": 0}
    elif options:
        correct = (written.right or None) if written.correct is None else written.correct
        key = {"correct": correct, "correct_order": written.correct_order}
    else:
        needs = '"right" and three "wrong" options' if written.type == "test" else '"steps"'
        raise Unfit(f"A {written.type} question needs {needs}.")
    try:
        return item_from_model(written.type, written.question, options, key)
    except UnfitQuestion as unfit:
        raise Unfit(str(unfit)) from unfit


def _proven_blanks(key: BlanksKey, fact: Fact, language: Language) -> BlanksKey:
    """With their synonyms, but for any that is another figure."""
    blanks = []
    for first, *synonyms in key.blanks:
        is_figure = bool(new_figures("", first, language))
        if new_figures(fact.quote, first, language) or not (
            is_figure or has_phrase(fact.quote, first)
        ):
            raise Unfit(f"The answer “{first}” is not in rule {fact.id}.")
        if len(first.split()) > LONGEST_BLANK:
            raise Unfit(f"The answer “{first}” is longer than {LONGEST_BLANK} words.")
        blanks.append((first, *(s for s in synonyms if not new_figures(first, s, language))))
    return BlanksKey(blanks=tuple(blanks))


def _check_order(steps: list[str], fact: Fact) -> None:
    """Steps that are reworded cannot be placed, and are left to the second reader."""
    quote = f" {' '.join(words(fact.quote))} "
    places = [quote.find(f" {' '.join(words(step))} ") for step in steps]
    found = [place for place in places if place >= 0]
    if found != sorted(found):
        raise Unfit(f"Its steps are not in the order that rule {fact.id} gives.")
