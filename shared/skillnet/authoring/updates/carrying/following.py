"""Finding a topic's part of a section again in a new version of the manual."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from skillnet.authoring.rules import find_rules
from skillnet.authoring.rules.rule import spelled
from skillnet.base.text import sentence_spans
from skillnet.base.values import Language
from skillnet.documents.parts import SectionPart, block_places
from skillnet.documents.sections import Section


class _Line(NamedTuple):
    """A sentence, a row or a picture."""

    section: int
    place: int
    words: str


class Following:
    """From one old section to those that its text went to.

    Every border moves alike, so parts that met still meet, and no new text falls between them.
    """

    def __init__(self, old: Section, new: Sequence[Section], language: Language) -> None:
        self._new = new
        self._language: Language = language
        self._before, self._after = list(_lines([old])), list(_lines(new))
        was, now = ([line.words for line in lines] for lines in (self._before, self._after))
        self._steps = SequenceMatcher(None, was, now, autojunk=False).get_opcodes()

    def parts(self, part: SectionPart) -> list[SectionPart]:
        """One for each new section. It is empty where none of the part's text went."""
        start, end = self._border(part.start), self._border(part.end)
        found = []
        for at, section in enumerate(self._new):
            length = block_places(section)[-1]
            first, last = (
                place if index == at else length * (index > at) for index, place in (start, end)
            )
            found.append(SectionPart(section=section.key, start=first, end=max(first, last)))
        return found

    def _border(self, place: int) -> tuple[int, int]:
        """Which of the new sections, and where in it."""
        if place == 0:
            return 0, 0
        line = bisect_left(self._before, place, key=lambda each: each.place)
        for _, old_start, old_end, new_start, new_end in self._steps:
            now = min(new_start + line - old_start, new_end)
            if old_start <= line < old_end and now < len(self._after):
                section, place, _ = self._after[now]
                rules = find_rules([self._new[section]], self._language)
                return section, next((it.start for it in rules if it.start < place < it.end), place)
        return len(self._new), 0


def _lines(sections: Sequence[Section]) -> Iterator[_Line]:
    for at, section in enumerate(sections):
        for block, place in zip(section.blocks, block_places(section), strict=False):
            for start, end in list(sentence_spans(block.text)) or [(0, 0)]:
                yield _Line(at, place + start, spelled(block.text[start:end]))
