"""The figures that a rule sets, and others that look as likely and are plainly wrong."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from skillnet.authoring.from_source.clauses import Clause
from skillnet.base.text import read_number

_DIGITS = r"(?<![\w.,/:§–-])(?:\d/\d|[-−]?\d+(?:[.,]\d+)*)(?![\d/:]|[.,–-]\d)"
# One end of a range, or a figure that is given twice: changed alone, it would show.
_PAIRED_BEFORE = re.compile(r"\d\S* (?:\w+ )?(?:to|and|or|a|y|o) \W?$")
_PAIRED_AFTER = re.compile(r" ?\(\W?\d| (?:to|and|or|a|y|o) \W?\d")
_PLURAL = re.compile(r" [a-zñáéíóú]{4,}(?<![su])s\b")
_REGULAR = re.compile(r"( (?:\w+[^e\W]|metre|litre|minute|degree|mile))s\b(?! \w+[^s]s\b)")
_AGED = re.compile(r"\b(?:aged|age of|(?:is|are|looks?) (?:under|over)) $")
# Who qualifies, as in "is open to firms that have up to 30 staff".
_OPEN_TO = re.compile(
    r"\b(?:(?:available|open|offered|appl(?:y|ies)) (?:to|for)|disponibles? para|se aplican? a)"
    r"(?: [\w-]+){1,3} (?:that|who|which|whose|with|que|con)\b[^,;:]*$"
)
_FRACTIONS = ("1/8", "1/4", "3/8", "1/2", "3/4")
_USUAL = (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 75, 80, 90, 100)
_USUAL_BY_UNIT = {
    "hour|hora": (2, 3, 4, 6, 8, 12, 24, 36, 48, 72, 96),
    "day|día": (2, 3, 5, 7, 10, 14, 15, 20, 30, 45, 60, 90, 120, 180),
    "month|mes": (2, 3, 6, 9, 12, 18, 24, 36, 48),
    "minut|second|segundo": (2, 5, 10, 15, 20, 30, 45, 60, 90, 120),
}
_EACH_WAY = 3


class Figure(NamedTuple):
    start: int
    end: int
    text: str
    # Others in the same spelling, the nearest first.
    smaller: tuple[str, ...]
    larger: tuple[str, ...]
    # Those of the others that the rule does not imply: "within 30 days" implies "within 60".
    wrong: tuple[str, ...]

    def replaced(self, sentence: str, by: str) -> str:
        return sentence[: self.start] + by + sentence[self.end :]


def as_one(figure: Figure, clause: Clause) -> str | None:
    """With a 1 for its 2, where no larger figure is wrong and the plural is regular."""
    plural = _REGULAR.match(clause.text, figure.end)
    if figure.text != "2" or figure.wrong or not plural:
        return None
    return f"{clause.text[: figure.start]}1{plural[1]}{clause.text[plural.end() :]}"


def figures_of(clause: Clause) -> Iterator[Figure]:
    """Those with a unit. A 1 is left alone, as any other figure would need a plural."""
    grammar, text = clause.grammar, clause.text
    for found in re.finditer(
        rf"{_DIGITS}|(?<!-)\b(?:{'|'.join(grammar.numbers)})\b", clause.masked
    ):
        unit = grammar.unit.match(text, found.end()) or _counted(found, clause)
        is_age = bool(_AGED.search(text, 0, found.start()))
        is_money = text[: found.start()].endswith(("$", "€", "£"))
        before = text[: found.start()].rstrip("$€£")
        after = text[unit.end() if unit else found.end() :]
        is_paired = _PAIRED_BEFORE.search(before) or _PAIRED_AFTER.match(after)
        is_repeated = len(re.findall(rf"(?<![\d.,]){re.escape(found[0])}\b", clause.read(text))) > 1
        if (unit or is_money or is_age) and not (is_paired or is_repeated):
            smaller, larger = _neighbours(found[0], unit[0] if unit else "", clause)
            wrong = {
                -1: smaller,
                0: (*smaller[:1], *larger[:1]),
                1: larger,
            }[_wrong_way(clause, found.start(), before, after)]
            if smaller or larger:
                yield Figure(*found.span(), found[0], smaller, larger, wrong)


def _counted(figure: re.Match[str], clause: Clause) -> re.Match[str] | None:
    """Any plural that a duty or a limit counts, as in "up to 3 attempts". Not "Part 3 applies"."""
    grammar, before = clause.grammar, clause.text[: figure.start()]
    is_limit = grammar.ceiling.search(before) or grammar.floor.search(before)
    is_demanded = clause.verb.mood == "duty" and figure.start() in clause.said
    is_count = re.search(r"\b[a-zñáéíóú]+ \d{1,3}$", clause.text[: figure.end()])
    if is_count and (is_limit or is_demanded):
        return _PLURAL.match(clause.text, figure.end())
    return None


def _wrong_way(clause: Clause, place: int, before: str, after: str) -> int:
    """1 where only a larger figure is plainly wrong, -1 where only a smaller one is, else 0."""
    grammar, verb = clause.grammar, clause.verb
    if re.match(r" (?:below zero|bajo cero)", after):
        return 1
    ceiling = grammar.ceiling.search(before) or grammar.ceiling.match(after)
    floor = grammar.floor.search(before) or grammar.floor.match(after)
    stricter = -1 if ceiling else 1 if floor else 0
    if re.search(r"(?i)\bno(?:t)? (?:\w+ ){1,2}$", before) and verb.mood != "ban":
        stricter = -stricter
    # The figure says which cases the rule is for, and it does hold for fewer of them.
    selects = place < verb.start or clause.is_conditional(place) or bool(_OPEN_TO.search(before))
    if verb.mood == "duty" and not grammar.keeping.match(clause.text, verb.end):
        selects |= bool(grammar.comparison.search(before) or grammar.comparison.match(after))
    if verb.mood == "plain" and not grammar.permission.search(before):
        grants = re.search(r"(?i)\b(?:up to|hasta|maximum|máximo)\b", before[-24:])
        needs = re.match(r" (?:or \w+ )?(?:needs?|requires?|necesita|requiere|se)\b", after)
        return -stricter if selects or grants or needs else stricter
    return -stricter if selects or verb.mood != "duty" else stricter


def _neighbours(text: str, unit: str, clause: Clause) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if text in _FRACTIONS:
        place = _FRACTIONS.index(text)
        return _FRACTIONS[:place][::-1], _FRACTIONS[place + 1 :]
    names = clause.grammar.numbers
    value = Decimal(names[text]) if text in names else read_number(text, clause.language)
    if value is None or value == 1:
        return (), ()
    if text in names:
        spelled = {Decimal(number): name for name, number in names.items()}
    else:
        spelled = {each: _spelled(each, text, clause) for each in _scale(value, unit)}
    most = 100 if re.search("%|cent|ciento", unit) and "met" not in unit else Decimal("Infinity")
    others = sorted(each for each in spelled if each <= most)
    smaller = [spelled[each] for each in others if each < value][::-1]
    larger = [spelled[each] for each in others if each > value]
    return tuple(smaller[:_EACH_WAY]), tuple(larger[:_EACH_WAY])


def _scale(value: Decimal, unit: str) -> set[Decimal]:
    usual = next((row for units, row in _USUAL_BY_UNIT.items() if re.search(units, unit)), _USUAL)
    if value in usual and "." not in str(value):
        # 14 days and 15 are the same fortnight.
        return {Decimal(n) for n in usual if {n, value} != {14, 15}}
    steps = {value + _step(value) * times for times in range(-_EACH_WAY, _EACH_WAY + 1)}
    return {each for each in steps if value <= 0 or (each > 0 and each != 1)}


def _step(value: Decimal) -> Decimal:
    """As round as the figure itself, so that the right one does not stand out."""
    if value != value.to_integral_value():
        return Decimal(5).scaleb(int(value.as_tuple().exponent))
    size = abs(int(value))
    rounds = [m * 10**power for power in range(len(str(size))) for m in (1, 5)]
    step = max((r for r in rounds if size % r == 0 and r * 3 <= size), default=1)
    return Decimal(step if step > 1 or size < 12 else 10 ** (len(str(size)) - 2) * 2)


def _spelled(value: Decimal, like: str, clause: Clause) -> str:
    is_grouped = abs(value) >= 1000 and not like.isdigit()
    text = f"{value:,f}" if is_grouped else f"{value:f}"
    return text.translate(str.maketrans(",.", ".,")) if clause.language == "es" else text
