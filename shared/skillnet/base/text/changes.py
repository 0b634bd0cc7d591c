"""The small changes that turn a rule into another: a "not", a "must", an "or" or a figure."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Literal, NamedTuple

from skillnet.base.languages import (
    primary,
)
from skillnet.base.text.folding import fold, words
from skillnet.base.text.numbers import figures, in_digits, with_plain_figures
from skillnet.base.text.splitting import sentences
from skillnet.base.text.vocabulary import stem
from skillnet.base.values import Language


class Change(NamedTuple):
    kind: Literal["negation", "obligation", "conjunction", "figure"]
    # Folded words. Either is empty where something was only added or only dropped.
    in_quote: str
    in_text: str


class _Words(NamedTuple):
    negations: str
    duties: str
    permissions: str
    both: str
    either: str
    ones: str
    twos: str


_WORDS = {
    "en": _Words(
        negations="not no never nobody nothing neither none",
        duties="must shall should required",
        permissions="may can could might allowed",
        both="and",
        either="or",
        ones="a an each every per single",
        twos="both twice pair couple double",
    ),
    "es": _Words(
        negations="no nunca jamas nadie ningun ninguna ninguno tampoco",
        duties="debe deben debes debera deberan deberas obligatorio",
        permissions="puede pueden puedes podra podran podras opcional",
        both="y e",
        either="o u",
        ones="un una cada por",
        twos="ambos ambas par doble",
    ),
}
_CONTRACTION = re.compile(r"\b(?:(can)(?:not|'t)|(\w+)n't)\b")
# "One" is as often a pronoun or an article, and an ordinal is seldom a limit.
_NO_QUANTITY = re.compile(r"\b(?:ones?|un|una|uno)\b(?! (?:hundred|thousand|million|millon))")
_ORDINAL = re.compile(r"\b\d+(?:st|nd|rd|th|\.?(?:er|os?|as?))\b")
_COUNTED_BY_ONE = re.compile(r"(?<![\d.,])1(?: (?:or|to|o|a) \d+)?[ -]([^\W\d]+)")
# Below this share of words in common and in order, a text says it in its own way, and a "not" more
# or less tells nothing.
_NEAR_COPY = 0.7


def changes(quote: str, text: str, language: Language) -> list[Change]:
    """What the text changes of the quote. It finds slips in a copy, not in a rewording."""
    found = [Change("figure", "", each) for each in sorted(new_figures(quote, text, language))]
    originals = [_plain(sentence) for sentence in sentences(quote)]
    for copy in map(_plain, sentences(text)):
        matchers = (SequenceMatcher(None, each, copy, autojunk=False) for each in originals)
        pairs = zip(originals, matchers, strict=True)
        nearest = max(pairs, key=lambda pair: pair[1].ratio(), default=None)
        if nearest and nearest[1].ratio() >= _NEAR_COPY:
            found += _changed_words(nearest[0], copy, nearest[1], _words_of(language))
    return found


def new_figures(quote: str, text: str, language: Language) -> set[str]:
    """The text's figures that the quote gives neither in digits nor in words."""
    spelled = in_digits(_NO_QUANTITY.sub("_", fold(text)), language)
    stated = figures(text, language) | figures(_ORDINAL.sub("", spelled), language)
    known = figures(quote, language) | figures(in_digits(quote, language), language)
    quoted, lexicon = words(quote), _words_of(language)
    if _any(quoted, lexicon.twos):
        known.add("2")
    # "A step or two" is "1 or 2 steps", and "every hour" is "every 1 hour".
    singles = {
        stem(noun, language) for article, noun in pairwise(quoted) if _any([article], lexicon.ones)
    }
    counted = _COUNTED_BY_ONE.findall(with_plain_figures(text, language))
    if counted and all(stem(noun, language) in singles for noun in counted):
        known.add("1")
    return stated - known


def _words_of(language: Language) -> _Words:
    """Of any other language, only the figures can be compared."""
    return _WORDS.get(primary(language)) or _Words(*[""] * len(_Words._fields))


def _plain(sentence: str) -> list[str]:
    return words(_CONTRACTION.sub(lambda found: f"{found[1] or found[2]} not", fold(sentence)))


def _changed_words(
    original: list[str], copy: list[str], matcher: "SequenceMatcher[str]", lexicon: _Words
) -> Iterator[Change]:
    denials = [
        [word for word in each if _any([word], lexicon.negations)] for each in (original, copy)
    ]
    for tag, start, end, copy_start, copy_end in matcher.get_opcodes():
        if tag == "equal":
            continue
        old, new = original[start:end], copy[copy_start:copy_end]
        was, now = " ".join(old), " ".join(new)
        if _any(old, lexicon.negations) != _any(new, lexicon.negations):
            # A "not" that only moved changes nothing, nor does leaving out a clause that has one.
            if len(denials[0]) != len(denials[1]) and max(len(old), len(new)) <= 3:
                yield Change("negation", was, now)
        elif _swapped(old, new, lexicon.duties, lexicon.permissions):
            # "Must not" and "may not" both forbid.
            if not _any(original[max(0, start - 1) : end + 1], lexicon.negations):
                yield Change("obligation", was, now)
        elif len(old) == len(new) == 1 and _swapped(old, new, lexicon.both, lexicon.either):
            yield Change("conjunction", was, now)


def _swapped(old: Sequence[str], new: Sequence[str], these: str, those: str) -> bool:
    return (_any(old, these) and _any(new, those)) or (_any(old, those) and _any(new, these))


def _any(said: Sequence[str], among: str) -> bool:
    return not set(said).isdisjoint(among.split())
