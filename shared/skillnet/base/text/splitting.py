"""Telling where sentences end."""

import re
from collections.abc import Iterator
from itertools import pairwise

from skillnet.base.languages import (
    RULED,
)

_LINE = re.compile(r"\S(?:.*\S)?")
_INNER_STOP = re.compile(r"[.!?]\W{0,3}\s")
# The stops of Chinese, Japanese, Hindi, Urdu and Arabic, which end no abbreviation.
_OTHER_STOP = re.compile(r"[。！？।۔؟]+[」』”）)]*\s*")
_OPENING = re.compile(r"[\"“‘«¿¡(]*(.)")
_STEP_NUMBER = re.compile(r"\d[\d.]*\.\s+")


def sentences(text: str) -> list[str]:
    """Each sentence exactly as it stands in the text. The end of a line ends one too."""
    return [text[start:end] for start, end in sentence_spans(text)]


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each sentence starts and ends."""
    for line in _LINE.finditer(text):
        for start, end in pairwise(
            [0, *sorted({*_breaks(line[0]), *_sure_breaks(line[0])}), len(line[0])]
        ):
            yield line.start() + start, line.start() + start + len(line[0][start:end].rstrip())


def _sure_breaks(line: str) -> Iterator[int]:
    return (stop.end() for stop in _OTHER_STOP.finditer(line) if stop.end() < len(line))


def _breaks(line: str) -> list[int]:
    """In doubt there is none: half a sentence can lose its "never", while two lose nothing."""
    if not _INNER_STOP.search(line):
        return []
    from sentencex import get_sentence_boundaries

    # Manuals borrow each other's abbreviations, so every language has to agree.
    found = [
        {each["start_index"] for each in get_sentence_boundaries(language, line)}
        for language in RULED
    ]
    return [at for at in sorted(set.intersection(*found)) if _opens_a_sentence(line, at)]


def _opens_a_sentence(line: str, at: int) -> bool:
    """Not so after an abbreviation that no list has ("max. 15 kg"), or after a step's number."""
    opening = _OPENING.match(line, at)
    if not (at and opening and line[at - 1].isspace()) or _STEP_NUMBER.fullmatch(line, 0, at):
        return False
    return not (opening[1].islower() or opening[1].isdigit() or opening[1].isspace())
