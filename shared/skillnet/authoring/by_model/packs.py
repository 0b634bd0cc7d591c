"""A topic's knowledge pack: the rules that code found, and what a model adds to them."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Annotated

from pydantic import BeforeValidator, Field

from skillnet.authoring.by_model.material_prompts import MOST_EXAMPLES, pack_prompt
from skillnet.authoring.by_model.parts import in_parts
from skillnet.authoring.by_model.prompts import repair_prompt, unreadable
from skillnet.authoring.by_model.repairs import ask_again
from skillnet.authoring.quotes import find_sentences
from skillnet.authoring.rules import find_rules, topic_facts
from skillnet.base.llm.interface import Model, Prompt
from skillnet.base.llm.json_answers import Entry, Unfit, nonsense, read_entry, read_object, tidy
from skillnet.base.text import words
from skillnet.base.values import Notice
from skillnet.courses.content import MOST_REQUIRED_FACTS, Fact, Pack, Proof, Topic
from skillnet.documents.wording import overlap

_SHORTEST_RULE = 3
_LONGEST_RULE = 1000
_LONGEST_EXAMPLE = 400


def _sentences(value: object) -> list[str]:
    """They are optional, so one of the wrong shape is not worth a repair."""
    texts = map(tidy, value) if isinstance(value, list) else ()
    return [text for text in texts if isinstance(text, str) and text]


_Sentences = Annotated[list[str], BeforeValidator(_sentences)]


class _Additions(Entry):
    proof: Annotated[Proof, BeforeValidator(lambda said: str(said).strip().lower())]
    missed: _Sentences = Field(default_factory=list)
    cases: _Sentences = Field(default_factory=list)
    common_errors: _Sentences = Field(default_factory=list)


def write_pack(
    model: Model, topic: Topic, warnings: list[Notice], new_passages: Sequence[str]
) -> Pack:
    """Its `required` facts are those to be asked about: none, if it is to be read and confirmed."""
    facts = list(topic_facts(topic))
    answers = [
        _ask(model, pack_prompt(topic, part, number, facts), warnings)
        for number, part in enumerate(in_parts(topic.sections), 1)
    ]
    # With those that a person has left out, which no model may bring back.
    known = [rule.quote for rule in find_rules(topic.sections, topic.language)]
    known += [fact.quote for fact in facts]
    for quote in chain(*(answer.missed for answer in answers)):
        fact = _missed_rule(quote, topic)
        if fact is None:
            warnings.append(_not_found(quote))
        elif not any(overlap(fact.quote, each) for each in known):
            facts.append(fact)
            known.append(fact.quote)
    # A model's word is not enough to spare a hazard its test.
    is_grave = topic.criticality == "critical" or any(f.kind == "safety_rule" for f in facts)
    is_checked = is_grave or any(answer.proof == "check" for answer in answers)
    tested = _worth_asking(facts, new_passages) if is_checked else []
    facts.sort(key=lambda fact: _place(fact, topic))
    return Pack(
        facts=tuple(
            fact.but(id=f"f{number}", required=fact in tested)
            for number, fact in enumerate(facts, 1)
        ),
        cases=_first_few(answer.cases for answer in answers),
        common_errors=_first_few(answer.common_errors for answer in answers),
    )


def _ask(model: Model, prompt: Prompt, warnings: list[Notice]) -> _Additions:
    try:
        return _read(model.complete(prompt).text)
    except Unfit as unfit:
        repair = repair_prompt(prompt, [unreadable(str(unfit))])
    try:
        return _read(ask_again(model, repair, warnings, needed=True))
    except Unfit:
        raise nonsense("account of the topic's rules") from None


def _read(text: str) -> _Additions:
    return read_entry(_Additions, read_object(text, "missed"))


def _missed_rule(quote: str, topic: Topic) -> Fact | None:
    """In the manual's own words, whatever the model made of them."""
    if len(words(quote)) < _SHORTEST_RULE or len(quote) > _LONGEST_RULE:
        return None
    found = find_sentences(quote, topic.sections)
    if found is None:
        return None
    return Fact(
        id="",
        kind="constraint",
        topic=topic.title,
        text=found.text,
        quote=found.text,
        section=found.section,
        page=found.page,
    )


def _worth_asking(facts: Sequence[Fact], new_passages: Sequence[str]) -> list[Fact]:
    """What a new version of the manual changed, then what code chose, then what the model added."""

    def rank(fact: Fact) -> tuple[bool, bool]:
        return not any(overlap(fact.quote, each) for each in new_passages), not fact.required

    return sorted(facts, key=rank)[:MOST_REQUIRED_FACTS]


def _place(fact: Fact, topic: Topic) -> tuple[int, int]:
    at, section = next(each for each in enumerate(topic.sections) if each[1].key == fact.section)
    text = "\n".join(block.text for block in section.blocks)
    return at, text.find(fact.quote.partition("\n")[0])


def _first_few(lists: Iterable[list[str]]) -> tuple[str, ...]:
    texts = dict.fromkeys(text for text in chain(*lists) if len(text) <= _LONGEST_EXAMPLE)
    return tuple(texts)[:MOST_EXAMPLES]


def _not_found(quote: str) -> Notice:
    name = quote[:120]
    return Notice(
        code="fact_dropped",
        message=f"The model's rule “{name}” was dropped: it is not a sentence of the manual.",
        params={"fact": name},
    )
