"""Whether what was typed into a gap is one of its accepted answers."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import takewhile

from skillnet.base.values import Language
from skillnet.exercises.items import BLANK_PATTERN
from skillnet.exercises.typed.reading import Term, terms
from skillnet.exercises.typed.spelling import same_word
from skillnet.exercises.typed.units import CURRENCY_SIGNS, is_unit, same_unit
from skillnet.exercises.validators.settings import Rules, Settings

# "$____", or "Temperature (°C): ____".
_UNIT_BEFORE = re.compile(rf"(?:[{CURRENCY_SIGNS}]|\([^()]{{1,12}}\):?) ?$")
# The unit of "____ to 8 °C" comes after the other end of the range.
_UNIT_AFTER = re.compile(r"(?: ?(?:-|–|to|and|or|a|y|o) ?(?:_{3,}|\d[\d.,]*))?([^.,;:()_]*)")
_MOST_REPEATED = 4
LONGEST_ANSWER = 2000


def fills(typed: str, accepted: Iterable[str], gap: int, rules: Rules) -> bool:
    """`gap` counts from 0. Number words are read as words too: "un extintor" has no figure."""
    printed = _printed_beside(gap, rules)
    return len(typed) <= LONGEST_ANSWER and any(
        _says(
            terms(typed, rules.language, number_words),
            terms(right, rules.language, number_words),
            printed,
            rules,
        )
        for right in accepted
        if _marks(typed, rules.settings) == _marks(right, rules.settings)
        for number_words in (False, True)
    )


def lacks_its_figure(typed: str, solution: str, language: Language) -> bool:
    """Whether the gap asks for a figure, and what was typed holds none, in digits or in words."""
    asked = terms(solution, language)[:1]
    said = terms(typed[:LONGEST_ANSWER], language, number_words=True)
    return any(isinstance(term, Fraction) for term in asked) and not any(
        isinstance(term, Fraction) for term in said
    )


def _says(typed: list[Term], right: list[Term], printed: list[str], rules: Rules) -> bool:
    if not typed or not right:
        return False
    if _unspaced(typed) == _unspaced(right):
        return True
    if isinstance(right[-1], Fraction) and _is_its_unit(typed[len(right) :], printed, rules):
        typed = typed[: len(right)]
    measures = any(isinstance(term, Fraction) for term in right)
    return len(typed) == len(right) and all(
        _same(one, other, rules, measures) for one, other in zip(typed, right, strict=True)
    )


def _unspaced(said: Sequence[Term]) -> list[Term]:
    """Words run together. Figures never do."""
    joined: list[Term] = []
    for term in said:
        if isinstance(term, str) and joined and isinstance(last := joined[-1], str):
            joined[-1] = last + term
        else:
            joined.append(term)
    return joined


def _same(typed: Term, right: Term, rules: Rules, measures: bool = True) -> bool:
    if isinstance(typed, Fraction) or isinstance(right, Fraction):
        return typed == right
    if measures and is_unit(typed) and is_unit(right):
        return same_unit(typed, right)
    return same_word(typed, right, rules.language, rules.settings.fuzzy_matching_threshold)


def _is_its_unit(added: Sequence[Term], printed: list[str], rules: Rules) -> bool:
    """Whether what follows a figure repeats the text by the gap, or gives a unit that it lacks."""
    units = [term for term in added if isinstance(term, str) and is_unit(term)]
    if not any(map(is_unit, printed)) and len(units) == len(added):
        return True
    # In "____ mg per kg" the unit is mg, and kg alone is another.
    first_units = zip(units[:1], filter(is_unit, printed), strict=False)
    return all(same_unit(*pair) for pair in first_units) and all(
        any(_same(term, word, rules) for word in printed) for term in added
    )


def _printed_beside(gap: int, rules: Rules) -> list[str]:
    text = rules.gapped_text
    beside = ""
    for blank in list(BLANK_PATTERN.finditer(text))[gap : gap + 1]:
        before = _UNIT_BEFORE.findall(text[: blank.start()])
        beside = " ".join([*before, _UNIT_AFTER.findall(text, blank.end())[0]])
    # Units are read after a figure, and as far as the next.
    said = terms(f"0 {beside}", rules.language)[1 : _MOST_REPEATED + 1]
    return [str(term) for term in takewhile(lambda term: isinstance(term, str), said)]


def _marks(text: str, settings: Settings) -> set[tuple[str, int, str]]:
    """The capitals and accents that count, each with its letter and which of those in its word."""
    marks, letter, seen = set(), "", Counter[str]()
    for char in unicodedata.normalize("NFKD", text):
        if unicodedata.combining(char):
            counts = not settings.normalize_text
        else:
            letter = char.casefold()
            seen = seen + Counter([letter]) if char.isalnum() else Counter()
            counts = settings.case_sensitive and char.isupper()
        if counts:
            marks.add((letter, seen[letter], char))
    return marks
