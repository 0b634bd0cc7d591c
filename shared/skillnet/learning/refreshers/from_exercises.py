"""The exercises of a fixed course that can be asked as a topic's questions are. Pure."""

from typing import Any
from uuid import uuid5

from pydantic import ValidationError

from skillnet.base.values import Language
from skillnet.courses.modules import Exercise
from skillnet.courses.revisions import StoredQuestion
from skillnet.exercises import registry
from skillnet.exercises.exercise import Shown
from skillnet.exercises.items import Item
from skillnet.exercises.types.blanks import Blanks
from skillnet.exercises.types.choice import Choice
from skillnet.exercises.types.gaps import Gaps
from skillnet.exercises.types.statement import Statement
from skillnet.exercises.types.steps import Steps
from skillnet.exercises.types.true_or_false import TrueOrFalse

TYPES = ("test", "true_false", "fill_blank", "order_steps", "completar_espacios", "verdadero_falso")
# A refresher is graded all or nothing, and should take a moment.
_MOST_GAPS = 4


def questions(stored: Exercise) -> list[StoredQuestion]:
    """None of one that is long, or is about a passage to be read first."""
    exercise = registry.stored(stored.type, stored.content, stored.solution)
    if exercise.content.passage:
        return []
    try:
        items = [
            Item(**fields, picture=exercise.content.picture)
            for fields in _items(exercise, stored.title)
        ]
    except ValidationError:
        return []
    # A sort has no picture, so statements about one are asked singly.
    as_sort = isinstance(exercise, TrueOrFalse) and not exercise.content.picture
    return [
        StoredQuestion(
            id=uuid5(stored.id, str(place)),
            item=item,
            fact_id=str(stored.id),
            point=str(place) if as_sort else None,
        )
        for place, item in enumerate(items)
    ]


def instruction(stored: Exercise) -> str:
    """What to show above the question. That of an ordering is its question."""
    return "" if stored.type == "order_steps" else str(stored.content.get("instruction", ""))


def solution(stored: Exercise, language: Language) -> Shown:
    return registry.stored(stored.type, stored.content, stored.solution).shown(language)


def _items(exercise: object, title: str) -> list[dict[str, Any]]:
    match exercise:
        case Choice(content=choice, solution=key):
            return [_item("test", choice.question, choice.options, correct=key.correct)]
        case Statement(content=statement, solution=truth):
            return [_item("true_false", statement.statement, correct=truth.correct)]
        case TrueOrFalse(solution=truths):
            named = exercise.names().items()
            return [_item("true_false", text, correct=truths.key[name]) for name, text in named]
        case Steps(content=steps, solution=order):
            asked = steps.instruction or title
            return [_item("order_steps", asked, steps.steps, correct_order=order.correct_order)]
        case Gaps(content=gapped, solution=gaps) if len(gaps.blanks) <= _MOST_GAPS:
            return [_item("fill_blank", gapped.text, blanks=gaps.blanks)]
        case Blanks(content=gapped, solution=blanks) if len(blanks.key) <= _MOST_GAPS:
            accepted = [blanks.accepted(name) for name in exercise.names()]
            return [_item("fill_blank", gapped.text, blanks=accepted)]
    return []


def _item(kind: str, question: str, options: object = (), **key: object) -> dict[str, Any]:
    return {"item_type": kind, "question": question, "options": options, "key": key}
