"""From a model's entries to a topic's bank: points, the pre-test, and the order of options."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from skillnet.authoring.by_model.entries import Written
from skillnet.authoring.guessing import Bank, flagged, lesson_text, right_index
from skillnet.courses.content import Pack, Question, Slot
from skillnet.exercises.items import ChoiceKey, shuffled

_PRE_TEST: tuple[Slot, ...] = ("A", "B")
# Everyone who does not skip the topic meets the check, so it is served first.
_KEPT_FOR_THE_CHECK = 3


def played(entries: Mapping[str, Written], pack: Pack) -> list[tuple[str, Question]]:
    """Each question with its entry's id, and with what the guesser and the copier find."""
    named = [
        (name, question.but(point=f"{question.fact_id}.{name}") if written.is_pair else question)
        for name, written in entries.items()
        for question in written.questions
    ]
    questions = flagged(Bank([question for _, question in named], lesson_text(pack)))
    return [(name, question) for (name, _), question in zip(named, questions, strict=True)]


def with_pre_test(questions: Sequence[Question]) -> list[Question]:
    """Spare four-option questions take its slots, on different rules if there are such."""
    tests = [question for question in questions if question.item.item_type == "test"]
    slots: dict[int, Slot] = {}
    asked: set[str] = set()
    for slot in _PRE_TEST[: max(0, len(tests) - _KEPT_FOR_THE_CHECK)]:
        chosen = min(tests, key=lambda question: question.fact_id in asked)
        tests.remove(chosen)
        asked.add(chosen.fact_id)
        slots[questions.index(chosen)] = slot
    return [question.but(slot=slots.get(at)) for at, question in enumerate(questions)]


def spread(questions: Sequence[Question], chance: Random) -> Iterator[Question]:
    """Steps out of order, and right options evenly over the positions, as a reviewer sees them."""
    positions: list[int] = []
    for question in questions:
        item = shuffled(question.item, chance)
        if item.item_type == "test":
            options = list(item.options)
            positions = positions or chance.sample(range(len(options)), len(options))
            position = positions.pop()
            options.insert(position, options.pop(right_index(item)))
            item = item.but(options=tuple(options), key=ChoiceKey(correct=position))
        yield question.but(item=item)
