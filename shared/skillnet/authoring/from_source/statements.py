"""A topic's statements, with wrong forms chosen so that no word tells them from the right ones."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from skillnet.authoring.from_source.changes import Worth
from skillnet.authoring.from_source.points import Point
from skillnet.authoring.tricks import ON_STATEMENTS, is_lenient
from skillnet.courses.content import Question
from skillnet.exercises.items import ChoiceKey, Item

# Of a changed detail. Any other change has one form, as a second would be seen through alike.
_MOST_FORMS = 2
_ROUNDS = 2
# A lean of this share of the points lets a trick score 55%.
_LET_PASS = 0.1
# A poorer change is taken only where it evens out this much.
_POORER = 1.1


class Settled(NamedTuple):
    fact_id: str
    name: str
    right: str
    wrong: tuple[str, ...]
    # Its poorer wrong forms.
    spare: tuple[str, ...]

    def questions(self) -> list[Question]:
        sides = [(self.right, True), *((text, False) for text in self.wrong)]
        return [statement(text, right, self.fact_id, self.name) for text, right in sides]


def statement(text: str, right: bool, fact_id: str, point: str) -> Question:
    item = Item(item_type="true_false", question=text, key=ChoiceKey(correct=right))
    return Question(item=item, fact_id=fact_id, point=point)


class _Forms(NamedTuple):
    right: str
    wrong: tuple[str, ...]
    # How much poorer than the point's best.
    cost: float = 0


def settled(points: Sequence[tuple[str, Point]]) -> list[Settled]:
    """From each point with its fact's id."""
    found: list[Settled] = []
    for (fact_id, point), forms in zip(points, _balanced([it for _, it in points]), strict=True):
        own = [each.name for each in found if each.fact_id == fact_id]
        name = own[-1] if own and point.follows else f"{fact_id}.{len(set(own)) + 1}"
        spare = tuple(each.text for each in point.wrong if each.text not in forms.wrong)
        found.append(Settled(fact_id, name, forms.right, forms.wrong, spare))
    return found


def _balanced(points: Sequence[Point]) -> list[_Forms]:
    """Each point in turn takes the forms that leave the bank most even."""
    choices = [_choices(point) for point in points]
    chosen = [min(each, key=lambda forms: forms.cost) for each in choices]
    for _ in range(_ROUNDS):
        for place, own in enumerate(choices):
            ways = [[*chosen[:place], forms, *chosen[place + 1 :]] for forms in own]
            chosen = min(ways, key=_unevenness) if len(ways) > 1 else chosen
    return chosen


def _unevenness(bank: Sequence[_Forms]) -> float:
    """By how many statements each cue leans to one side, beyond what is let pass."""
    texts = [text for forms in bank for text in (forms.right, *forms.wrong)]
    total = sum(forms.cost for forms in bank)
    for mark in ON_STATEMENTS.values():
        marked = dict(zip(texts, mark(texts), strict=True))
        lean = sum(fmean(marked[text] for text in it.wrong) - marked[it.right] for it in bank)
        total += max(abs(lean) - _LET_PASS * len(bank), 0)
    return total


def _choices(point: Point) -> list[_Forms]:
    details = dict.fromkeys(each.text for each in point.wrong if each.worth == Worth.DETAIL)
    # A detail whose change grants something is known by its form, as an excuse is.
    plain = [text for text in details if is_lenient(text) <= is_lenient(point.right)]
    if plain:
        return [_Forms(point.right, tuple(plain[:_MOST_FORMS]))]
    return [
        _Forms(point.right, (it.text,), _POORER * (point.worth - it.worth)) for it in point.wrong
    ]
