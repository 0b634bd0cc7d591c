"""A typed answer as the words, figures and signs that carry its meaning."""

import re
from fractions import Fraction

from skillnet.base.languages import (
    ruled,
)
from skillnet.base.text import fold, in_digits, read_number
from skillnet.base.text.folding import composed
from skillnet.base.text.numbers import with_plain_signs
from skillnet.base.values import Language
from skillnet.exercises.typed.units import CURRENCY_SIGNS

# A figure is its value, so that 1,000 is 1000 and 2 1/4 is 2.25.
Term = str | Fraction

# In order, on folded text.
_REWRITES = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"^([\"'])(.*)\1\W*$", r"\2"),
        (r"(?<=[^\W\d])'|(?<!\d)[\"']", ""),
        (rf"([{CURRENCY_SIGNS}]) ?(-?[\d.,]*\d)", r"\2 \1"),
        (r"^(?:- ?|(?:minus|negative|menos) )(?=\.?\d)", "-"),
        (r"^\+ ?(?=\d)", ""),
        (r"(?<=\d) (?:to|a) (?=\d)", "-"),
        (r"(?<=\d) ?(?=(?:[cf]|celsius|fahrenheit)\b)", "°"),
        (r"(?<=\d) (?=\d{3}\b)", ""),
    )
]
_PER_CENT = re.compile(r"\b(?:per\s+cent|por\s+ciento)\b")
# Seven digits or more in groups are a telephone number, however they are grouped.
_TELEPHONE = re.compile(r"(?<![\d.,])\d(?:[ ()-]{0,2}\d){6,}(?![.,/]?\d)")
# The fractions are those that people measure in: 120/80 and 24/7 are pairs of figures.
_TERM = re.compile(
    r"(?P<whole>(?<![\w.,)%-])-?\d{1,9}[ -])?"
    r"(?<![\d/])(?P<part>[1-7]/[2348]|\d{1,2}/(?:16|32|64))(?![\d/])"
    r"|(?P<figure>(?:(?<![\w.,)%-])-?[.,]?|(?<=\^)-)?\d+(?:[.,]\d+)*)"
    r"|[^\W\d_]+|(?<=\d):(?=\d)|[^\s.,;:!?¿¡()-]"
)
_ARTICLES: dict[Language, set[Term]] = {"en": {"the", "an"}, "es": {"el", "la", "los", "las"}}
# Further on these may mean more: a class A fire, cada una hora.
_OPENING_ARTICLES: dict[Language, set[Term]] = {"en": {"a"}, "es": {"un", "una", "unos", "unas"}}
_CONTRACTIONS: dict[Term, Term] = {"del": "de", "al": "a"}


def terms(text: str, language: Language, number_words: bool = False) -> list[Term]:
    # Before number words, which would take "cent" and "ciento" for 100.
    text = _PER_CENT.sub("%", composed(text).lower())
    text = in_digits(text, language) if number_words else fold(text)
    text = with_plain_signs(text, language)
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    text = _TELEPHONE.sub(lambda found: re.sub(r"\D", "", found[0]), text)
    found = [_term(each, language) for each in _TERM.finditer(text)]
    home = ruled(language)
    if not home:
        return found
    if len(found) > 1 and found[0] in _OPENING_ARTICLES[home]:
        del found[0]
    # The last word is no article, whatever it looks like.
    found[:-1] = [term for term in found[:-1] if term not in _ARTICLES[home]]
    return [_CONTRACTIONS.get(term, term) for term in found] if home == "es" else found


def _term(found: re.Match[str], language: Language) -> Term:
    if found["part"]:
        whole = (found["whole"] or "0 ")[:-1]
        return (abs(int(whole)) + Fraction(found["part"])) * (-1 if whole[0] == "-" else 1)
    number = read_number(found["figure"], language) if found["figure"] else None
    return found[0] if number is None else Fraction(number)
