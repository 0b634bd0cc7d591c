"""Choosing three wrong options so that the right one does not stand out."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from skillnet.base.text import fold, words
from skillnet.exercises.faults import OPTIONS_PER_TEST
from skillnet.exercises.items import ChoiceKey, Item

_CONSIDERED = 9
_LONGEST = 1000


def four_options(stem: str, right: str, wrong: Sequence[str]) -> Item | None:
    """A question with three of the wrong options, which are given best first."""
    distinct: dict[str, str] = {}
    for option in wrong:
        if fold(option) != fold(right):
            distinct.setdefault(fold(option), option)
    pool = list(distinct.values())[:_CONSIDERED]
    if len(pool) < OPTIONS_PER_TEST - 1 or max(map(len, [stem, right, *pool])) > _LONGEST:
        return None
    # Seeded by the question, so that the same manual always gives the same course.
    chance = Random(f"{stem}\n{right}")
    longer_wanted = chance.randrange(OPTIONS_PER_TEST)
    may_echo = chance.randrange(OPTIONS_PER_TEST) == 0
    in_stem = set(words(stem))
    echo = {option: len(in_stem.intersection(words(option))) for option in (right, *pool)}

    def cost(three: tuple[str, ...]) -> float:
        longer = sum((len(o) > len(right)) + (len(o) == len(right)) / 2 for o in three)
        echoes_most = all(echo[option] < echo[right] for option in three)
        return (
            sum(map(pool.index, three)) / 4
            + 2 * abs(longer - longer_wanted)
            + 6 * (echoes_most and not may_echo)
        )

    options = list(min(combinations(pool, OPTIONS_PER_TEST - 1), key=cost))
    chance.shuffle(options)
    place = chance.randrange(OPTIONS_PER_TEST)
    options.insert(place, right)
    return Item(
        item_type="test", question=stem, options=tuple(options), key=ChoiceKey(correct=place)
    )
