"""Questions that stand by themselves: on a figure, or on which of four statements is right."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, islice

from skillnet.authoring.from_source.clauses import GRAMMARS, Clause
from skillnet.authoring.from_source.figures import Figure, figures_of
from skillnet.authoring.from_source.statements import Settled
from skillnet.authoring.tricks import ON_OPTIONS
from skillnet.base.values import Language
from skillnet.courses.content import Question
from skillnet.exercises.faults import OPTIONS_PER_TEST, faults
from skillnet.exercises.items import BLANK, BlanksKey, ChoiceKey, Item

_WRONG = OPTIONS_PER_TEST - 1
_MOST_TRIED = 60
_MOST_FORMS = 3


def figure_choice(clause: Clause, turn: int) -> Item | None:
    """By turns the right figure is the least, the second, the third or the greatest."""
    for figure in figures_of(clause):
        possible = [
            below
            for below in range(OPTIONS_PER_TEST)
            if below <= len(figure.smaller) and _WRONG - below <= len(figure.larger)
        ]
        if possible:
            below = min(possible, key=lambda each: abs(each - turn % OPTIONS_PER_TEST))
            options = (*figure.smaller[:below][::-1], figure.text, *figure.larger[: _WRONG - below])
            stem = clause.grammar.wording.which_figure.format(sentence=_blanked(clause, figure))
            item = Item(
                item_type="test", question=stem, options=options, key=ChoiceKey(correct=below)
            )
            if not faults(item):
                return item
    return None


def figure_blank(clause: Clause) -> Item | None:
    for figure in figures_of(clause):
        stem = clause.grammar.wording.type_figure.format(sentence=_blanked(clause, figure))
        digits = str(clause.grammar.numbers.get(figure.text, figure.text))
        key = BlanksKey(blanks=(tuple(dict.fromkeys([digits, figure.text])),))
        item = Item(item_type="fill_blank", question=stem, key=key)
        if not faults(item):
            return item
    return None


def which_statement(
    points: Sequence[Settled], taken: Collection[str], language: Language, turn: int
) -> Question | None:
    """Of the ways to set one right statement among three wrong, the one that tricks least serve."""
    stem = GRAMMARS[language].wording.which_statement

    def giveaway(question: Question) -> tuple[float, int]:
        item = question.item
        lengths = sorted(map(len, item.options))
        cued = [ON_OPTIONS[name](item) for name in ("negation", "absolutes", "shared_words")]
        chances = [(each[0] == max(each)) / each.count(max(each)) for each in map(list, cued)]
        off = abs(lengths.index(len(item.options[0])) - turn % OPTIONS_PER_TEST)
        return max(*chances, 1 / _WRONG), off

    ways = (
        Question(
            item=Item(item_type="test", question=stem, options=options, key=ChoiceKey(correct=0)),
            fact_id=fact_id,
        )
        for fact_id, options in _ways(points)
        if fact_id not in taken
    )
    best = min((way for way in ways if not faults(way.item)), key=giveaway, default=None)
    if best is None:
        return None
    right, *wrong = best.item.options
    place = (turn + 1) % OPTIONS_PER_TEST
    options = (*wrong[:place], right, *wrong[place:])
    return best.but(item=best.item.but(options=options, key=ChoiceKey(correct=place)))


def _ways(points: Sequence[Settled]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Never one sentence in four forms, as the plainest would be the right one."""
    wrong = [(text, point.name) for point in points for text in point.wrong]
    if len(points) < _WRONG:
        wrong += [(text, point.name) for point in points for text in point.spare]
    for point in points:
        for three in islice(combinations(wrong, _WRONG), _MOST_TRIED):
            if max(Counter([point.name, *(name for _, name in three)]).values()) <= _MOST_FORMS:
                yield point.fact_id, (point.right, *(text for text, _ in three))


def _blanked(clause: Clause, figure: Figure) -> str:
    return clause.read(figure.replaced(clause.text, BLANK))
