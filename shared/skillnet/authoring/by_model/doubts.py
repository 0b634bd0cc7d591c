"""Whether a model's work means what the manual says, as code and the second reader find it."""

from collections.abc import Iterator, Mapping, Sequence

from skillnet.authoring.by_model.entries import Written
from skillnet.authoring.by_model.material_prompts import labels, source_text
from skillnet.authoring.guessing import right_index
from skillnet.base.catalogs import say
from skillnet.base.llm.interface import Model
from skillnet.base.llm.second_reader import (
    Brief,
    Choice,
    Claim,
    Fault,
    Objection,
    Ordering,
    Readable,
    second_reading,
)
from skillnet.base.text import Change, changes, new_figures, sentences, words
from skillnet.base.values import Language, Notice
from skillnet.courses.content import Fact, Pack, Question, Topic
from skillnet.documents.sections import passage
from skillnet.exercises.items import BLANK_PATTERN, BlanksKey, Item, OrderKey

UNREAD = "reader_unread"

_FINDINGS: dict[Fault, str] = {
    "unread": "The second reader did not check this.",
    "contradicted": "The second reader finds that the manual says otherwise.",
    "unsupported": "The second reader finds that the manual does not settle this.",
    "other_answer": "The second reader gave another answer than the key.",
    "several_answers": "The second reader could defend more than one option.",
}
_WRONG_IS_QUOTED = Notice(
    code="wrong_is_quoted", message="It is marked as wrong, yet it is the manual's own sentence."
)


def reader_brief(topic: Topic) -> Brief:
    return Brief(
        use_case="questions_reader",
        purpose="generation",
        language=topic.language,
        source=source_text(topic),
        labels=labels(topic),
    )


def examined(model: Model, topic: Topic, entries: Mapping[str, Written]) -> dict[str, Written]:
    """The entries, with whatever stands against each question as its flags."""
    readings = {
        (name, place): list(readables(question.item, written.fact))
        for name, written in entries.items()
        for place, question in enumerate(written.questions)
    }
    items = [item for each in readings.values() for item in each]
    objections = iter(second_reading(model, reader_brief(topic), items))
    found = {at: [next(objections) for _ in each] for at, each in readings.items()}

    def with_flags(name: str, place: int, question: Question) -> Question:
        objected = [_flag(objection) for objection in found[name, place] if objection][:1]
        return question.but(flags=(*_slips(question, entries[name], topic.language), *objected))

    return {
        name: written._replace(
            questions=tuple(with_flags(name, *each) for each in enumerate(written.questions))
        )
        for name, written in entries.items()
    }


def with_sound_examples(model: Model, topic: Topic, pack: Pack, warnings: list[Notice]) -> Pack:
    """Cases and common errors go into lessons' prompts, so a doubtful one is dropped."""
    claims = {case: Claim(text=case) for case in pack.cases} | {
        error: Claim(text=say(topic.language, "This is a mistake: {error}", error=error))
        for error in pack.common_errors
    }
    source, dropped = passage(topic.sections), set()
    objections = second_reading(model, reader_brief(topic), list(claims.values()))
    for text, objection in zip(claims, objections, strict=True):
        if new_figures(source, text, topic.language) or (objection and objection.fault != "unread"):
            dropped.add(text)
            message = f"The example “{text}” was dropped: the manual does not bear it out."
            warnings.append(Notice(code="example_dropped", message=message, params={"text": text}))
        elif objection:
            message = f"The second reader did not check the example “{text}”."
            warnings.append(Notice(code="example_unread", message=message, params={"text": text}))
    return pack.but(
        cases=tuple(text for text in pack.cases if text not in dropped),
        common_errors=tuple(text for text in pack.common_errors if text not in dropped),
    )


def readables(item: Item, fact: Fact) -> Iterator[Readable]:
    """A question as it is put to the second reader. A blank is read with each of its answers."""
    if isinstance(item.key, BlanksKey):
        firsts = [blank[0] for blank in item.key.blanks]
        yield Claim(text=_filled(item.question, firsts), quote=fact.text)
        for at, blank in enumerate(item.key.blanks):
            for synonym in blank[1:]:
                answers = [*firsts[:at], synonym, *firsts[at + 1 :]]
                yield Claim(text=_filled(item.question, answers), quote=fact.text)
    elif isinstance(item.key, OrderKey):
        steps = tuple(item.options[index] for index in item.key.correct_order)
        yield Ordering(question=item.question, steps=steps, quote=fact.text)
    elif item.item_type == "test":
        right = right_index(item)
        yield Choice(question=item.question, options=item.options, right=right, quote=fact.text)
    else:
        yield Claim(text=item.question, quote=fact.text, holds=bool(right_index(item)))


def _slips(question: Question, written: Written, language: Language) -> list[Notice]:
    """What code can see without understanding: a copy of the rule, changed in one point."""
    item, quote = question.item, written.fact.quote
    if isinstance(item.key, OrderKey):
        return []
    if isinstance(item.key, BlanksKey):
        scene, keyed = item.question, _filled(item.question, [each[0] for each in item.key.blanks])
    elif item.item_type == "test":
        scene, keyed = item.question, item.options[right_index(item)]
    else:
        scene, keyed = written.situation, item.question.removeprefix(written.situation)
        if not item.key.correct:
            is_quoted = words(item.question) in map(words, sentences(quote))
            return [_WRONG_IS_QUOTED] if is_quoted else []
    made_up = new_figures(quote, scene, language)
    return [
        _changed(change)
        for change in changes(quote, keyed, language)
        if change.kind != "figure" or change.in_text not in made_up
    ]


def _filled(stem: str, answers: Sequence[str]) -> str:
    left = iter(answers)
    return BLANK_PATTERN.sub(lambda _: next(left), stem)


def _flag(objection: Objection) -> Notice:
    return Notice(
        code=f"reader_{objection.fault}",
        message=f"{_FINDINGS[objection.fault]} {objection.why}".strip(),
        params={"why": objection.why},
    )


def _changed(change: Change) -> Notice:
    messages = {
        "negation": "It adds or drops a “not” of its rule.",
        "obligation": f"It says “{change.in_text}” where its rule says “{change.in_quote}”.",
        "conjunction": f"It says “{change.in_text}” where its rule says “{change.in_quote}”.",
        "figure": f"It states {change.in_text}, which its rule does not.",
    }
    return Notice(
        code=f"changed_{change.kind}",
        message=messages[change.kind],
        params={"was": change.in_quote, "now": change.in_text},
    )
