"""A node's questions: asked for, checked, and repaired once."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from skillnet.authoring.by_model import prompts
from skillnet.authoring.by_model.question_bank import arranged, identity, spread, telling
from skillnet.authoring.by_model.question_checks import checked_question
from skillnet.authoring.by_model.repairs import ask_again
from skillnet.authoring.guessing import (
    Bank,
    guessability,
    length_tell,
    length_warnings,
    right_index,
)
from skillnet.authoring.quotas import aim, shortfalls
from skillnet.base.llm.fencing import fenced
from skillnet.base.llm.interface import Model
from skillnet.base.llm.json_answers import Refused, Unfit, nonsense, read_answer, refused
from skillnet.base.values import Notice
from skillnet.courses.content import Criticality, Fact, Question, Topic


@dataclass
class _Reading:
    questions: dict[tuple[str, ...], Question] = field(default_factory=dict)
    refused: list[Refused] = field(default_factory=list)
    unreadable: str = ""


def write_questions(
    model: Model, topic: Topic, facts: Sequence[Fact], warnings: list[Notice]
) -> list[Question]:
    prompt = prompts.questions_prompt(topic, facts)
    first = _read(model.complete(prompt).text, facts, topic)
    bank = arranged(list(first.questions.values()), topic.criticality)
    second = _Reading()
    if _needs_repair(bank, first, topic.criticality):
        if first.unreadable:
            repair = prompts.repair_prompt(prompt, [prompts.unreadable(first.unreadable)])
        else:
            asks = list(_asks(bank, first.refused, topic.criticality))
            repair = prompts.questions_repair_prompt(topic, facts, asks)
        second = _read(ask_again(model, repair, warnings, needed=not bank), facts, topic)
        bank = arranged(_merged(first, second), topic.criticality)
    if not bank:
        raise nonsense("questions")
    mended = [question.item.question for question in second.questions.values()]
    unmet = [drop for drop in first.refused if not any(q.startswith(drop.name) for q in mended)]
    warnings.extend(_dropped(*drop) for drop in dict([*unmet, *second.refused]).items())
    warnings.extend(length_warnings(guessability(Bank(bank))))
    return spread(bank, Random(topic.title))


def _read(text: str, facts: Sequence[Fact], topic: Topic) -> _Reading:
    try:
        entries, _ = read_answer(text, "questions")
    except Unfit as unfit:
        return _Reading(unreadable=str(unfit))
    reading = _Reading()
    by_id = {fact.id: fact for fact in facts}
    for entry in entries:
        try:
            question = checked_question(entry, by_id, topic.language)
            if reading.questions.setdefault(identity(question), question) is not question:
                raise Unfit("It repeats an earlier question.")
        except Unfit as unfit:
            reading.refused.append(refused(entry, "question", unfit))
    return reading


def _needs_repair(bank: Sequence[Question], first: _Reading, criticality: Criticality) -> bool:
    """A model that chose to write fewer than the aim, all sound, has run out of things to ask."""
    lost_some = first.refused and any(_lacking(bank, criticality))
    return bool(shortfalls(bank, criticality) or lost_some or telling(bank))


def _merged(first: _Reading, second: _Reading) -> list[Question]:
    """A question written again takes the place, and the slot, of its first version."""
    merged = dict(first.questions)
    for same, question in second.questions.items():
        merged[same] = question.but(slot=merged[same].slot) if same in merged else question
    return list(merged.values())


def _asks(
    bank: Sequence[Question], dropped: Sequence[Refused], criticality: Criticality
) -> Iterator[str]:
    if bank:
        kept = "\n".join(f"- {question.item.question}" for question in bank)
        yield f"These questions of your last answer are kept:\n{fenced('kept', kept)}"
    if dropped:
        yield prompts.refusals("questions", dropped)
    if lacking := list(_lacking(bank, criticality)):
        yield "Write these, each unlike the kept ones:\n" + "\n".join(f"- {n}" for n in lacking)
    for tell, cure in (("longest", "longer"), ("shortest", "shorter")):
        lines = [_as_written(q) for q in telling(bank) if length_tell(q.item) == tell]
        if lines:
            listing = fenced(f"right option is the {tell}", "\n".join(lines))
            yield (
                f"In these the right option is the {tell}, so it can be guessed. Write each again "
                f'with the same "fact" and "question", and one wrong option {cure} than the '
                f"right one:\n{listing}"
            )


def _lacking(bank: Sequence[Question], criticality: Criticality) -> Iterator[str]:
    slots = {question.slot for question in bank}
    if "A" not in slots:
        yield '1 "test" with "slot": "A", on a short situation at work'
    if "B" not in slots:
        yield '1 "test" with "slot": "B"'
    if "C" not in slots:
        yield '1 "fill_blank" with "slot": "C" and two blanks'
    check = [question.item for question in bank if question.slot is None]
    constructed = sum(item.constructed for item in check)
    quota = aim(criticality)
    if count := quota.four_option - (len(check) - constructed):
        yield f'{count} "test", with no slot'
    if count := quota.constructed - constructed:
        yield f'{count} "fill_blank" or "order_steps", with no slot'


def _as_written(question: Question) -> str:
    wrong = list(question.item.options)
    right = wrong.pop(right_index(question.item))
    entry = {"fact": question.fact_id, "type": "test", "question": question.item.question}
    return json.dumps({**entry, "right": right, "wrong": wrong}, ensure_ascii=False)


def _dropped(name: str, reason: str) -> Notice:
    return Notice(
        code="question_dropped",
        message=f"The question “{name}” was dropped. {reason}",
        params={"question": name, "reason": reason},
    )
