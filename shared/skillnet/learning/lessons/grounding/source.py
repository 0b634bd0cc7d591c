"""Some text of a manual, read once for all that a model writes from it."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from skillnet.base.text import figures, fold, in_digits, sentences, words
from skillnet.base.values import Language
from skillnet.learning.lessons.grounding.addresses import Addresses
from skillnet.learning.lessons.grounding.likeness import Saying, clauses, statements
from skillnet.learning.lessons.grounding.obligations import charges, is_question, lays_down
from skillnet.learning.lessons.grounding.quantities import Quantities
from skillnet.learning.lessons.language import markup

_STRESS = re.compile(r"[*`]|(?<![^\W_])_+|_+(?![^\W_])")


class Finding(NamedTuple):
    kind: Literal["figure", "address", "rule"]
    # The figure or the address, or the sentence that states a rule in words of its own.
    text: str


class Source:
    def __init__(self, text: str, language: Language) -> None:
        self.folded = fold(text)
        self._text = text
        self._language = language
        self._quantities = Quantities(text, language)
        self._addresses = Addresses(text)

    def inventions(self, text: str, *, in_example: bool = False) -> Iterator[Finding]:
        """An example may make up a figure, but no fee, and no place to call or go to."""
        shown = _shown(text)
        for address in self._addresses.lacks(shown):
            shown = shown.replace(address, " ")
            yield Finding("address", address)
        if in_example:
            shown = "\n".join(filter(charges, sentences(shown)))
        yield from (Finding("figure", figure) for figure in self._quantities.lacks(shown))

    def findings(self, prose: str, *, in_example: bool = False) -> Iterator[Finding]:
        """What it makes up, and where it lays down a rule or rewords a sentence of the manual."""
        yield from self.inventions(prose, in_example=in_example)
        for sentence in sentences(_shown(prose)):
            priced = any(charge not in self.folded for charge in charges(sentence))
            rewords = not is_question(sentence) and self._rewords(sentence)
            if (priced or rewords or lays_down(sentence)) and not self.states(sentence):
                yield Finding("rule", sentence)

    def states(self, text: str) -> bool:
        """Whether each of its sentences is a whole one of the manual's."""
        return all(self._spelled(each) in self._whole for each in sentences(_shown(text)))

    def reverses(self, text: str) -> bool:
        """Whether a clause has the words of one of the manual's, and the opposite sense."""
        for sentence in sentences(_shown(text)):
            for clause in clauses(sentence, self._language):
                alike = [known for known in self._clauses if clause.matches(known)]
                if alike and all(map(clause.opposes, alike)):
                    return True
        return False

    def paraphrases(self, text: str) -> bool:
        """Whether a sentence takes most of its words from one of the manual's, and is not it."""
        own = (Saying.of(each, self._language) for each in sentences(_shown(text)))
        return any(
            known.holds_most_of(said, 2) and not self.states(said.text)
            for said in own
            for known in self._sentences
        )

    def pairs(self, label: str, figure: str) -> bool:
        """Whether a sentence or a row that comes nearest to the label has the figure."""
        named = Saying.of(label, self._language)
        counts = [named.shares(known) if named.stems else 0 for known in self._sentences]
        return any(
            (count == max(counts) > 0 or named.words <= known.words)
            and figure in figures(in_digits(known.text, self._language), self._language)
            for count, known in zip(counts, self._sentences, strict=True)
        )

    def _rewords(self, sentence: str) -> bool:
        said = Saying.of(sentence, self._language)
        copied = any(
            said.holds_most_of(known, 4) and said.matches(known) for known in self._sentences
        )
        return copied or self.reverses(sentence)

    def _spelled(self, sentence: str) -> tuple[tuple[str, ...], frozenset[str]]:
        """With its figures, as words alone lose a minus sign."""
        return tuple(words(sentence)), frozenset(figures(sentence, self._language))

    @cached_property
    def _sentences(self) -> list[Saying]:
        return [Saying.of(each, self._language) for each in statements(self._text)]

    @cached_property
    def _clauses(self) -> list[Saying]:
        return [one for each in self._sentences for one in clauses(each.text, self._language)]

    @cached_property
    def _whole(self) -> set[tuple[tuple[str, ...], frozenset[str]]]:
        return {self._spelled(each.text) for each in self._sentences}


def _shown(text: str) -> str:
    """As the page draws it: "**7**5" is 75."""
    return _STRESS.sub("", markup.unescaped(text))
