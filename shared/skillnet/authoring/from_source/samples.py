"""Telling the rules that a manual lays down from the texts that it only quotes."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from skillnet.authoring.from_source.clauses import GRAMMARS
from skillnet.authoring.rules import Rule, headings
from skillnet.base.text import sentences, words
from skillnet.base.values import Language
from skillnet.documents.sections import Section

# With so many tables of wrong and right wording, a manual is full of other people's sentences.
_STYLE_GUIDE = 3
_MOST_FOREIGN = 0.25
_RARE = 2
_STEM = 5


class Samples:
    def __init__(self, manual: Sequence[Section], language: Language) -> None:
        self._sample = GRAMMARS[language].sample
        headers = [block.rows[0] for section in manual for block in section.blocks if block.rows]
        quotes = sum(any(map(self._sample.search, header)) for header in headers) >= _STYLE_GUIDE
        # In how many sections each word stands.
        self._reach = Counter(stem for section in manual if quotes for stem in _stems(section.text))

    def holds(self, rule: Rule, section: Section) -> bool:
        """An anecdote, an announced example, or in a style guide a text on some other subject."""
        before = section.blocks[: rule.first_block + 1][-2:]
        announcements = [sentences(block.text)[-1] for block in before if block.text.endswith(":")]
        if any(map(self._sample.search, (headings.plain(section.heading), *announcements))):
            return True
        stems = _stems(rule.quote)
        foreign = sum(self._reach[stem] <= _RARE for stem in stems)
        return bool(self._reach) and (rule.form == "row" or foreign > _MOST_FOREIGN * len(stems))


# Every topic of a course asks for the same manual.
@lru_cache(maxsize=1)
def samples_of(manual: tuple[Section, ...], language: Language) -> Samples:
    return Samples(manual, language)


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in words(text) if len(word) >= _STEM - 1}
