"""Finding a quote in the manual, so that what is stored is always the manual's own wording."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from skillnet.base.text import fold, sentence_spans
from skillnet.base.values import Value
from skillnet.documents.sections import Block, Section

# A figure is one token with its sign and decimals: "5 kg" is not in "2.5 kg", nor "18" in "-18".
_TOKEN = re.compile(r"(?:(?<![\w.,)%-])[-−–])?\d+(?:[.,]\d+)*|(?:[^\W\d_]|[\u0300-\u036f])+")
_OPENERS = "$€£¿¡(“«‘"
_CLOSERS = re.compile(r"(?: ?[%€°])?[)”»’\"]*[.!?]?")
_LONGEST_SENTENCE = 600


class FoundQuote(Value):
    text: str
    # The key of the section that holds it.
    section: str
    page: int | None = None


class _Place(NamedTuple):
    text: str
    start: int
    end: int
    page: int | None


def find_quote(quote: str, sections: Sequence[Section]) -> FoundQuote | None:
    """The first place with these words, whatever their spacing, punctuation, accents or case."""
    for section, place in _places(quote, sections):
        return _found(section, place)
    return None


def find_sentences(quote: str, sections: Sequence[Section]) -> FoundQuote | None:
    """The same, widened to whole sentences, so that a "never" or an "unless" is not left out."""
    for section, place in _places(quote, sections):
        spans = list(sentence_spans(place.text))
        wide = place._replace(
            start=max(start for start, _ in spans if start <= place.start),
            end=min(end for _, end in spans if end >= place.end),
        )
        added = (wide.end - wide.start) - (place.end - place.start)
        return _found(section, wide if added <= _LONGEST_SENTENCE else place)
    return None


def _found(section: Section, place: _Place) -> FoundQuote:
    return FoundQuote(
        text=place.text[place.start : place.end].strip(),
        section=section.key,
        page=place.page or section.page,
    )


def _places(quote: str, sections: Sequence[Section]) -> Iterator[tuple[Section, _Place]]:
    wanted = "".join(_bare(token) for token in _TOKEN.findall(quote))
    if not wanted:
        return
    for numbered in (False, True):
        for section in sections:
            # A quote may run past a picture, or be its caption.
            for blocks in (section.prose, section.pictures):
                if place := _place_in(blocks, wanted, numbered):
                    yield section, place


def _place_in(blocks: Sequence[Block], wanted: str, numbered: bool) -> _Place | None:
    """A quote may run over several blocks, with or without their numbers or letters."""
    lines = [
        f"{block.marker} {block.text}" if numbered and block.marker else block.text
        for block in blocks
    ]
    text = "\n".join(lines)
    letters = ""
    starts: dict[int, int] = {}
    ends: dict[int, int] = {}
    for token in _TOKEN.finditer(text):
        starts[len(letters)] = token.start()
        letters += _bare(token[0])
        ends[len(letters)] = token.end()
    for at, start in starts.items():
        if at + len(wanted) in ends and letters.startswith(wanted, at):
            end = ends[at + len(wanted)]
            closers = _CLOSERS.match(text, end)
            return _Place(
                text,
                start=len(text[:start].rstrip(_OPENERS)),
                end=closers.end() if closers else end,
                page=_page_at(start, blocks, lines),
            )
    return None


def _page_at(offset: int, blocks: Sequence[Block], lines: Sequence[str]) -> int | None:
    for block, line in zip(blocks, lines, strict=True):
        offset -= len(line) + 1
        if offset < 0:
            return block.page
    return None


def _bare(token: str) -> str:
    return fold(token).replace(" ", "")
