"""Telling the rules that a manual lays down from the texts that it only quotes."""

import re
from collections import Counter
from collections.abc import Sequence

from skillnet.authoring.from_source.clauses import GRAMMARS, Clause
from skillnet.authoring.rules import Rule, headings
from skillnet.base.text import sentences, words
from skillnet.base.values import Language
from skillnet.documents.sections import Section

# With so many tables of wrong and right wording, a manual is full of other people's sentences.
_STYLE_GUIDE = 3
_MOST_FOREIGN = 0.25
_RARE = 2
_STEM = 5
_CLAUSE_OF_A_LAW = re.compile(r"(?i)(?:§|\b(?:section|secci[oó]n|art[ií]culo)) ?\d")


class Samples:
    def __init__(self, manual: Sequence[Section], language: Language) -> None:
        self._language = language
        self._sample = GRAMMARS[language].sample
        headers = [block.rows[0] for section in manual for block in section.blocks if block.rows]
        quotes = sum(any(map(self._sample.search, header)) for header in headers) >= _STYLE_GUIDE
        # In how many sections each word stands.
        self._reach = Counter(stem for section in manual if quotes for stem in _stems(section.text))

    @property
    def is_style_guide(self) -> bool:
        return bool(self._reach)

    def holds(self, rule: Rule, section: Section) -> bool:
        """An anecdote, an announced example, or in a style guide a text on some other subject."""
        before = section.blocks[: rule.first_block + 1][-2:]
        announcements = [sentences(block.text)[-1] for block in before if block.text.endswith(":")]
        if any(map(self._sample.search, (headings.plain(section.heading), *announcements))):
            return True
        if not self.is_style_guide:
            return False
        # A guide commands its reader. The regulations and letters that it quotes seldom do.
        opening = Clause(sentences(rule.text)[0], self._language)
        if rule.form == "sentence" and opening.verb.commands:
            return False
        stems = _stems(rule.quote)
        foreign = sum(self._reach[stem] <= _RARE for stem in stems)
        is_quoted = rule.form == "row" or bool(_CLAUSE_OF_A_LAW.search(rule.quote))
        return is_quoted or foreign > _MOST_FOREIGN * len(stems)


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in words(text) if len(word) >= _STEM - 1}
