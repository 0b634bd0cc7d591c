"""How near a sentence comes to one of the manual's, and whether it turns that one round."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from skillnet.base.text import fold, sentences, stem, words
from skillnet.base.values import Language

_DENYING = """
    no not never none nobody nothing neither nor cannot without avoid avoids refuse refuses
    prohibited forbidden nunca jamas ni sin nadie nada ningun ninguna evita evitas prohibido
"""
_EMPTY = """
    the and for you your her his him its our are was were has have had can may must shall should
    will would does did that this these those them they their she with from into onto than then
    any all also only always but who which what when been being there
    los las una uno unos unas del que con por para sus tus les como cuando este esta estos estas
    ese esa debe debes deben puede puedes pueden hay son siempre solo todo toda todos todas
"""
_NEGATIONS = frozenset(_DENYING.split())
_FUNCTION_WORDS = _NEGATIONS.union(_EMPTY.split())
_OPPOSITES = (
    ("before antes", "after despues"),
    ("above over more mas encima", "below under less fewer menos debajo"),
)
_CLAUSE_END = re.compile(r"[,;:()] | (?:and|but|so|because|unless|y|pero|sino|porque|salvo) ")
_ITEM = re.compile(r"\s*(?:[-•]|\(?\w{1,3}[.)]) +")
_WEB_ADDRESS = re.compile(r"(?:https?://|www\.)\S+")
_MOST_OF = 2 / 3


@dataclass(frozen=True)
class Saying:
    """A sentence or a clause, by what it is about."""

    text: str
    stems: frozenset[str]
    words: frozenset[str]

    @classmethod
    def of(cls, text: str, language: Language) -> "Saying":
        said = words(_WEB_ADDRESS.sub("", fold(text)).replace("n't", " not"))
        about = (w for w in said if len(w) > 2 and w.isalpha() and w not in _FUNCTION_WORDS)
        return cls(text, frozenset(stem(word, language) for word in about), frozenset(said))

    def shares(self, other: "Saying") -> int:
        return len(self.stems & other.stems)

    def holds_most_of(self, other: "Saying", least: int) -> bool:
        return self.shares(other) >= max(least, _MOST_OF * len(other.stems))

    def matches(self, other: "Saying") -> bool:
        """Two words in common are chance, unless this one has no others."""
        least = 2 if self.stems <= other.stems else 3
        return self.holds_most_of(other, least) and other.holds_most_of(self, least)

    def opposes(self, other: "Saying") -> bool:
        negated = self.words.isdisjoint(_NEGATIONS) != other.words.isdisjoint(_NEGATIONS)
        swapped = any({self._side(pair), other._side(pair)} == {1, -1} for pair in _OPPOSITES)
        return negated != swapped

    def _side(self, pair: tuple[str, str]) -> int:
        first, second = (not self.words.isdisjoint(side.split()) for side in pair)
        return first - second


def clauses(sentence: str, language: Language) -> list[Saying]:
    return [Saying.of(part, language) for part in _CLAUSE_END.split(sentence)]


def statements(manual: str) -> Iterator[str]:
    """Its sentences. An item under "Never do the following:" comes with that "never"."""
    negation = ""
    for line in filter(str.strip, manual.split("\n")):
        if item := _ITEM.match(line):
            yield from (negation + sentence for sentence in sentences(line[item.end() :]))
            continue
        said = sentences(line)
        yield from said
        denying = _NEGATIONS.intersection(
            words(_CLAUSE_END.split(said[-1])[-1].replace("n't", " not"))
        )
        negation = f"{min(denying)} " if denying and line.rstrip().endswith(":") else ""
