"""How many questions a topic needs before anyone may be certified on it.

A topic with statements needs few, as the server composes its questions. One without must hold a
whole pre-test and check.
"""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from skillnet.base.values import Notice
from skillnet.courses.content import Criticality, Question, Slot
from skillnet.exercises.items import BlanksKey, Item

SLOTS: tuple[Slot, ...] = get_args(Slot)
# A run of three questions that do not give each other away, and that a guess seldom passes.
LEAST_POINTS = 2
LEAST_POINTS_AND_QUESTIONS = 4


class Quota(NamedTuple):
    """Check questions; the pre-test's three come on top."""

    four_option: int
    constructed: int


def least(criticality: Criticality) -> Quota:
    return Quota(3, 4) if criticality == "critical" else Quota(2, 1)


def fits_slot(item: Item, slot: Slot, criticality: Criticality) -> bool:
    if slot != "C":
        return item.item_type == "test"
    if criticality == "critical":
        return isinstance(item.key, BlanksKey) and len(item.key.blanks) >= 2
    return item.constructed


def shortfalls(questions: Sequence[Question], criticality: Criticality) -> list[Notice]:
    """What is missing; nothing when the topic is ready."""
    if not questions or any(question.is_statement for question in questions):
        return _rules_without_statements(questions) + _missing_points(questions)
    missing = [
        _missing_slot(slot, criticality)
        for slot in SLOTS
        if not any(q.slot == slot and fits_slot(q.item, slot, criticality) for q in questions)
    ]
    check = [question.item for question in questions if question.slot is None]
    needed = least(criticality)
    four_option = needed.four_option - sum(item.item_type == "test" for item in check)
    constructed = needed.constructed - sum(item.constructed for item in check)
    if four_option > 0:
        missing.append(_missing_check("four_option", "multiple-choice", four_option))
    if constructed > 0:
        missing.append(_missing_check("constructed", "fill-in or ordering", constructed))
    return missing


def _rules_without_statements(questions: Sequence[Question]) -> list[Notice]:
    """A run has room for one rule, such as a procedure, that is only typed or put in order."""
    sides: dict[str, set[bool]] = {question.fact_id: set() for question in questions}
    for question in questions:
        if question.is_statement:
            sides[question.fact_id].add(question.is_right)
    produced = [q.fact_id for q in questions if q.item.constructed and q.slot is None]
    excused = next((fact_id for fact_id in produced if not sides[fact_id]), None)
    lacking = [fact_id for fact_id, has in sides.items() if len(has) < 2 and fact_id != excused]
    if not lacking:
        return []
    return [
        Notice(
            code="rules_need_statements",
            message=f"Each tested rule needs a right and a wrong statement: {', '.join(lacking)}.",
            params={"count": len(lacking), "fact_ids": ", ".join(lacking)},
        )
    ]


def _missing_points(questions: Sequence[Question]) -> list[Notice]:
    points = len({question.point for question in questions if question.is_statement})
    asked_whole = {q.fact_id for q in questions if q.slot is None and not q.is_statement}
    count = max(LEAST_POINTS - points, LEAST_POINTS_AND_QUESTIONS - points - len(asked_whole))
    if count <= 0:
        return []
    return [
        Notice(
            code="check_needs_points",
            message=f"The check needs statements on {count} more point{'s' if count > 1 else ''}.",
            params={"count": count},
        )
    ]


def _missing_slot(slot: Slot, criticality: Criticality) -> Notice:
    if slot != "C":
        code, kind = "choice", "a multiple-choice question"
    elif criticality == "critical":
        code, kind = "two_blanks", "a fill-in question with two blanks"
    else:
        code, kind = "constructed", "a fill-in or ordering question"
    return Notice(
        code=f"probe_needs_{code}",
        message=f"The pre-test needs {kind} as its question {slot}.",
        params={"slot": slot},
    )


def _missing_check(code: str, kind: str, count: int) -> Notice:
    return Notice(
        code=f"check_needs_{code}",
        message=f"The check needs {count} more {kind} question{'s' if count > 1 else ''}.",
        params={"count": count},
    )
