"""A node's knowledge pack: the facts that a model picks, kept only if the manual bears them out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from typing import cast, get_args

from pydantic import Field

from skillnet.authoring.by_model import prompts
from skillnet.authoring.by_model.parts import in_parts
from skillnet.authoring.by_model.repairs import ask_again
from skillnet.authoring.quotes import find_sentences
from skillnet.base.llm.interface import Model, Prompt
from skillnet.base.llm.json_answers import (
    Entry,
    Refused,
    Text,
    Unfit,
    nonsense,
    read_answer,
    read_entry,
    refused,
    tidy,
)
from skillnet.base.text import figures, fold, words
from skillnet.base.values import Notice
from skillnet.courses.content import Fact, FactKind, Pack, Topic

_SHORTEST_QUOTE = 3
_MOST_EXTRAS = 3
_LONGEST_EXTRA = 400
_PART_UNREAD = Notice(
    code="part_without_facts", message="The model gave no facts for a part of this node's text."
)


class _WrittenFact(Entry):
    quote: Text = Field(min_length=1, max_length=2000)
    text: Text = Field(min_length=1, max_length=1000)
    topic: Text = Field(default="", max_length=200)
    kind: Text = "fact"


@dataclass
class _Reading:
    """What came of one answer. Its facts have no ids yet."""

    facts: list[Fact] = field(default_factory=list)
    refused: list[Refused] = field(default_factory=list)
    cases: list[str] = field(default_factory=list)
    common_errors: list[str] = field(default_factory=list)
    unreadable: str = ""


def write_pack(
    model: Model, topic: Topic, warnings: list[Notice], new_passages: Sequence[str] = ()
) -> Pack:
    readings = [
        _ask(model, topic, prompts.pack_prompt(topic, part, number, new_passages), warnings)
        for number, part in enumerate(in_parts(topic.sections), 1)
    ]
    # Each part's most important fact, then each part's second, and so on.
    ranked = chain.from_iterable(zip_longest(*(reading.facts for reading in readings)))
    distinct: dict[str, Fact] = {}
    for fact in filter(None, ranked):
        distinct.setdefault(fold(fact.text), fact)
    if not distinct:
        raise nonsense("facts with quotes that are in the manual")
    facts = list(distinct.values())[: prompts.MOST_FACTS * len(readings)]
    return Pack(
        facts=tuple(fact.but(id=f"f{number}") for number, fact in enumerate(facts, 1)),
        cases=tuple(chain(*(reading.cases for reading in readings)))[:_MOST_EXTRAS],
        common_errors=tuple(chain(*(r.common_errors for r in readings)))[:_MOST_EXTRAS],
    )


def _ask(model: Model, topic: Topic, prompt: Prompt, warnings: list[Notice]) -> _Reading:
    first = _read(model.complete(prompt).text, topic)
    if first.facts and not first.refused:
        return first
    if first.unreadable:
        asks = [prompts.unreadable(first.unreadable)]
    else:
        asks = [
            prompts.refusals("facts", first.refused),
            "Answer with only those facts, corrected. Leave out any that the manual lacks.",
        ]
    repair = prompts.repair_prompt(prompt, asks)
    second = _read(ask_again(model, repair, warnings, needed=not first.facts), topic)
    if first.unreadable and second.unreadable:
        warnings.append(_PART_UNREAD)
    # A corrected fact need not keep its wording, so every refusal is reported unless all were met.
    known = {fold(fact.text) for fact in first.facts}
    gained = [fact for fact in second.facts if fold(fact.text) not in known]
    unmet = first.refused if len(gained) < len(first.refused) else []
    for name, reason in dict([*unmet, *second.refused]).items():
        if not any(fact.text.startswith(name) for fact in gained):
            warnings.append(
                Notice(
                    code="fact_dropped",
                    message=f"The fact “{name}” was dropped. {reason}",
                    params={"fact": name, "reason": reason},
                )
            )
    return _Reading(
        facts=first.facts + gained,
        cases=first.cases or second.cases,
        common_errors=first.common_errors or second.common_errors,
    )


def _read(text: str, topic: Topic) -> _Reading:
    try:
        entries, answer = read_answer(text, "facts")
    except Unfit as unfit:
        return _Reading(unreadable=str(unfit))
    reading = _Reading(
        cases=_extras(answer.get("cases")), common_errors=_extras(answer.get("common_errors"))
    )
    for entry in entries:
        try:
            reading.facts.append(_fact(read_entry(_WrittenFact, entry), topic))
        except Unfit as unfit:
            reading.refused.append(refused(entry, "text", unfit))
    return reading


def _fact(written: _WrittenFact, topic: Topic) -> Fact:
    if len(words(written.quote)) < _SHORTEST_QUOTE:
        raise Unfit("Its quote is too short to prove it: a whole sentence is needed.")
    found = find_sentences(written.quote, topic.sections)
    if found is None:
        raise Unfit("Its quote is not in the manual, word for word and in one piece.")
    stated = figures(written.text, topic.language)
    if unproven := stated - figures(found.text, topic.language):
        raise Unfit(f"It states {' and '.join(sorted(unproven))}, which its quote does not.")
    # The topic is shown as a hint, so it may not hold a figure.
    fit_topic = written.topic and not figures(written.topic, topic.language)
    kind = "_".join(words(written.kind))
    return Fact(
        id="",
        kind=cast(FactKind, kind) if kind in get_args(FactKind) else "fact",
        topic=written.topic if fit_topic else topic.title,
        text=written.text,
        quote=found.text,
        section=found.section,
        page=found.page,
    )


def _extras(value: object) -> list[str]:
    """They are optional, so one of the wrong shape is not worth a repair."""
    texts = map(tidy, value) if isinstance(value, list) else ()
    return [text for text in texts if isinstance(text, str) and 0 < len(text) <= _LONGEST_EXTRA]
