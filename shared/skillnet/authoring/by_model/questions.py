"""A topic's statements and questions: asked for, examined, and repaired once."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from skillnet.authoring.by_model.doubts import UNREAD, examined
from skillnet.authoring.by_model.entries import Written, read_pair, read_question
from skillnet.authoring.by_model.material_prompts import (
    FOUR_OPTION_QUESTIONS,
    questions_prompt,
    questions_repair_prompt,
)
from skillnet.authoring.by_model.prompts import refusals, repair_prompt, unreadable
from skillnet.authoring.by_model.question_bank import played, spread, with_pre_test
from skillnet.authoring.by_model.repairs import ask_again
from skillnet.base.llm.fencing import fenced
from skillnet.base.llm.interface import Model
from skillnet.base.llm.json_answers import Refused, Unfit, nonsense, read_object, refused
from skillnet.base.text import fold
from skillnet.base.values import Notice
from skillnet.courses.content import Fact, Pack, Question, Topic

# Fewer than the prompt asks for: a model that stops near its aim has run out of things to ask.
_ENOUGH_CRITICAL_PAIRS = 12
_ENOUGH_PAIRS = 4

Entries = Mapping[str, Written]


@dataclass
class _Answer:
    written: list[Written] = field(default_factory=list)
    refused: list[Refused] = field(default_factory=list)
    unreadable: str = ""


def write_questions(
    model: Model, topic: Topic, pack: Pack, warnings: list[Notice], new_passages: Sequence[str]
) -> list[Question]:
    """What is still in doubt after the repair is kept, with flags for the reviewer."""
    prompt = questions_prompt(topic, pack.required, new_passages)
    first = _read(model.complete(prompt).text, pack, topic)
    entries = examined(model, topic, _joined({}, first))
    second = _Answer()
    if asks := list(_asks(entries, first, pack, topic)):
        repair = (
            repair_prompt(prompt, [unreadable(first.unreadable)])
            if first.unreadable
            else questions_repair_prompt(topic, pack.required, [*_kept(entries), *asks])
        )
        second = _read(ask_again(model, repair, warnings, needed=not _pairs(entries)), pack, topic)
        entries = _with_repair(model, topic, entries, second)
    if not _pairs(entries):
        raise nonsense("statements")
    # A corrected entry need not keep its wording, so refusals are reported unless all were met.
    gained = sum(not written.replaces for written in second.written)
    unmet = first.refused if gained < len(first.refused) else []
    warnings.extend(_dropped(*drop) for drop in dict([*unmet, *second.refused]).items())
    # A rule is tested only if a `sort` can hold it.
    unpaired = _unpaired(entries, pack)
    warnings.extend(map(_not_asked, unpaired))
    entries = {name: each for name, each in entries.items() if each.fact not in unpaired}
    questions = with_pre_test([question for _, question in played(entries, pack)])
    return list(spread(questions, Random(topic.title)))


def _read(text: str, pack: Pack, topic: Topic) -> _Answer:
    try:
        lists = read_object(text, "statements")
    except Unfit as unfit:
        return _Answer(unreadable=str(unfit))
    answer = _Answer()
    forms = (("statements", read_pair, "right"), ("questions", read_question, "question"))
    for name, read, naming in forms:
        entries = lists.get(name)
        for entry in entries if isinstance(entries, list) else ():
            try:
                answer.written.append(read(entry, pack.facts, topic.language))
            except Unfit as unfit:
                answer.refused.append(refused(entry, naming, unfit))
    if not (answer.written or answer.refused):
        return _Answer(unreadable='It has no list called "statements" with at least one entry.')
    answer.written = [written for written in answer.written if written.fact.required]
    return answer


def _joined(entries: Entries, answer: _Answer) -> dict[str, Written]:
    """An entry takes the place of the one that it names or repeats. Ids count from 1."""
    joined = dict(entries)
    for written in answer.written:
        twins = [name for name, other in joined.items() if _asked(other) & _asked(written)]
        old = entries.get(written.replaces)
        place = written.replaces if old and old.is_pair == written.is_pair else None
        place = place or next(iter(twins), str(len(joined) + 1))
        if set(twins) <= {place}:
            joined[place] = written
    return joined


def _asked(written: Written) -> set[str]:
    # Two procedures may each be asked with "Put the steps in order".
    rule = "" if written.is_pair else written.fact.id
    return {rule + fold(question.item.question) for question in written.questions}


def _with_repair(
    model: Model, topic: Topic, entries: Entries, answer: _Answer
) -> dict[str, Written]:
    """What is new is examined, and what the reader missed is offered to it once more."""
    joined = _joined(entries, answer)
    unexamined = {
        name: written
        for name, written in joined.items()
        if written is not entries.get(name) or _codes(written) == {UNREAD}
    }
    return joined | examined(model, topic, unexamined)


def _codes(written: Written) -> set[str]:
    return {flag.code for question in written.questions for flag in question.flags}


def _kept(entries: Entries) -> Iterator[str]:
    if entries:
        kept = "\n".join(f"- {each.questions[0].item.question}" for each in entries.values())
        yield f"You have written these already:\n{fenced('kept', kept)}"


def _asks(entries: Entries, answer: _Answer, pack: Pack, topic: Topic) -> Iterator[str]:
    if answer.refused:
        yield f"{refusals('entries', answer.refused)}\nCorrect each, or write another in its place."
    problems = defaultdict(list)
    for name, question in played(entries, pack):
        side = ""
        if question.is_statement:
            side = "Right sentence: " if question.is_right else "Wrong sentence: "
        for flag in question.flags:
            if flag.code != UNREAD:
                problems[name].append(side + flag.message)
    if problems:
        lines = (
            json.dumps({"id": name, **entries[name].entry, "problems": said}, ensure_ascii=False)
            for name, said in problems.items()
        )
        listing = fenced("problems", "\n".join(lines))
        yield f'These have problems. Write each again without them, with its "id":\n{listing}'
    if lacking := list(_lacking(entries, pack, topic)):
        yield "Add these, each unlike the others:\n" + "\n".join(f"- {each}" for each in lacking)


def _lacking(entries: Entries, pack: Pack, topic: Topic) -> Iterator[str]:
    unpaired = _unpaired(entries, pack)
    yield from (f"a pair of statements on {fact.id}" for fact in unpaired)
    is_critical = topic.criticality == "critical"
    enough = _ENOUGH_CRITICAL_PAIRS if is_critical else _ENOUGH_PAIRS
    if (count := enough - len(_pairs(entries)) - len(unpaired)) > 0:
        yield f"{count} more pairs of statements"
    if is_critical and all(each.questions[0].item.item_type != "test" for each in entries.values()):
        yield f'{FOUR_OPTION_QUESTIONS} "test" questions'


def _pairs(entries: Entries) -> list[Written]:
    return [written for written in entries.values() if written.is_pair]


def _unpaired(entries: Entries, pack: Pack) -> list[Fact]:
    paired = {written.fact.id for written in _pairs(entries)}
    return [fact for fact in pack.required if fact.id not in paired]


def _dropped(name: str, reason: str) -> Notice:
    return Notice(
        code="question_dropped",
        message=f"The question “{name}” was dropped. {reason}",
        params={"question": name, "reason": reason},
    )


def _not_asked(fact: Fact) -> Notice:
    return Notice(
        code="rule_not_asked",
        message=f"The model wrote no statements on “{fact.text}”, so it is taught and not tested.",
        params={"rule": fact.text},
    )
