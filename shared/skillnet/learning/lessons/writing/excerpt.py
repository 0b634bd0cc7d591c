"""Cutting a node's sections down to size: the required facts first, then what surrounds them."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from skillnet.base.text import sentences, words
from skillnet.courses.content import Fact
from skillnet.documents.sections import Block, Section
from skillnet.learning.lessons.brief import Subject

OMISSION = "[…]"
# Text without full stops is cut into pieces of this size.
_MOST_SENTENCE_CHARACTERS = 900
# A paragraph or a procedure up to this size is kept whole or not at all.
_WHOLE_CHARACTERS = 900
_LISTS = ("bullet", "step")
_MOST_RUN_IN_WORDS = 4
_LEANING = re.compile(
    r"(?i)\W*(?:instead(?! of)|however|otherwise|also|additionally|in addition(?! to)|similarly"
    r"|likewise|therefore|furthermore|moreover|thus|but|then|as a result|alternatively"
    r"|for (?:example|instance)|if (?:so|not|requested)|in (?:that|this) case|this|these|such|they"
    r"|en (?:su lugar|cambio|(?:ese|este|tal) caso|caso contrario)|sin embargo|no obstante"
    r"|además(?! de)|también|asimismo|por (?:ello|eso|ejemplo|(?:lo )?tanto)|para ello"
    r"|de lo contrario|pero|luego|entonces|est[aeo]|est[ao]s|dich[ao]s?)\b"
)


def short_sentences(text: str) -> list[str]:
    """With each omission as one of its own, and any that is too long for a page cut up."""
    return [
        piece
        for stretch in re.split(f" ?({re.escape(OMISSION)}) ?", " ".join(text.split()))
        for sentence in sentences(stretch)
        for piece in textwrap.wrap(sentence, _MOST_SENTENCE_CHARACTERS, break_on_hyphens=False)
    ]


def is_run_in(sentence: str) -> bool:
    """Whether a paragraph's first sentence is a heading, such as "Front Desk."."""
    said = sentence.split()
    titled = all(word[0].isupper() for word in said if len(word) > 3)
    return titled and len(said) <= _MOST_RUN_IN_WORDS and sentence.endswith(".")


def leans(text: str) -> bool:
    """Whether it opens with words that only make sense straight after the sentence before."""
    return bool(_LEANING.match(text))


def holding(pieces: list[str], quotes: Iterable[str]) -> set[int]:
    """The places of the consecutive pieces that any of the quotes runs through."""
    spelled = ["".join(f"{word} " for word in words(piece)) for piece in pieces]
    whole = f" {''.join(spelled)}"
    spans = [
        (start, start + len(quote))
        for quote in (" ".join(words(quote)) for quote in quotes)
        if quote and (start := whole.find(f" {quote} ")) >= 0
    ]
    held, at = set(), 0
    for place, piece in enumerate(spelled):
        if any(at < end and start < at + len(piece) for start, end in spans):
            held.add(place)
        at += len(piece)
    return held


@dataclass(eq=False)
class _Piece:
    """A sentence, a table's row, a line of code or a picture."""

    block: int
    kind: str
    place: int
    text: str
    required: bool = False
    notable: bool = False
    is_heading: bool = False
    # What it makes no sense without: a table's header, a run-in heading, a line that announces it.
    needs: list["_Piece"] = field(default_factory=list)


class Excerpts:
    def __init__(self, subject: Subject) -> None:
        self._sections = [
            (section, _pieces(section, subject.pack.facts)) for section in subject.topic.sections
        ]
        ranked = [
            (_rank(passage, place), passage)
            for _, pieces in self._sections
            for place, passage in enumerate(
                _passages([it for it in pieces if it.kind != "picture"])
            )
        ]
        self._passages = [passage for _, passage in sorted(ranked, key=lambda pair: pair[0])]

    def within(
        self, characters: int, *, pictures: bool = False, tables: int = 0
    ) -> tuple[Section, ...]:
        """The sections, in order. The required facts stay even when they alone are over.

        Pictures take none of the room, nor do whole tables of up to `tables` characters in all.
        """
        kept = _with_needs(
            piece for _, pieces in self._sections for piece in pieces if piece.required
        )
        for passage in self._passages:
            # Questions ask for the order of a procedure's steps.
            if passage[0].kind == "step" and any(piece.required for piece in passage):
                kept |= _with_needs(passage)
        free = _with_needs(self._figures(pictures, tables))
        room = characters - _size(kept - free)
        kept |= free
        for passage in self._passages:
            more = _with_needs(passage) - kept
            if (size := _size(more)) <= room:
                kept |= more
                room -= size
        cut = (
            section.but(blocks=tuple(_blocks(section, [one for one in pieces if one in kept])))
            for section, pieces in self._sections
        )
        return tuple(section for section in cut if section.blocks)

    def _figures(self, pictures: bool, tables: int) -> Iterator[_Piece]:
        for _, pieces in self._sections:
            for (_, kind), grouped in groupby(pieces, lambda piece: (piece.block, piece.kind)):
                whole = list(grouped)
                if kind == "picture" and pictures:
                    yield from whole
                elif kind == "table" and _size(whole) <= tables:
                    tables -= _size(whole)
                    yield from whole


def _split(block: Block) -> list[str]:
    if block.kind == "table" and block.rows:
        return [" | ".join(row) for row in block.rows]
    return block.text.split("\n") if block.kind == "code" else short_sentences(block.text)


def _pieces(section: Section, facts: Iterable[Fact]) -> list[_Piece]:
    pieces: list[_Piece] = []
    opening: list[_Piece] = []
    heading: list[_Piece] = []
    parents: list[_Piece] = []
    caption: list[_Piece] = []
    pictures = [_Piece(at, "picture", 0, "") for at, it in enumerate(section.blocks) if it.picture]
    for at, block in enumerate(section.blocks):
        if block.picture or not block.text:
            continue
        own = [_Piece(at, block.kind, place, text) for place, text in enumerate(_split(block))]
        if block.kind == "paragraph":
            for piece in own[:1]:
                piece.needs = opening if at and section.blocks[at - 1].kind == "paragraph" else []
            # A run-in heading stands over the paragraphs after its own too.
            if len(own) > 1 and is_run_in(own[0].text):
                heading, own[0].is_heading = own[:1], True
            for before, piece in pairwise([*(pieces[-1:] or own[:1]), *own]):
                leant_on = [before] if before.kind == "paragraph" and leans(piece.text) else []
                piece.needs = piece.needs + heading + leant_on
            opening = own[-1:] if block.text.rstrip().endswith(":") else []
        else:
            parents = parents[: block.depth or 0] + own[:1] if block.is_item else parents
            header = own[: 1 + len(block.rows) - len(block.headed_rows)]
            for piece in own:
                piece.needs = opening + (parents if block.is_item else caption + header)
        caption = own if block.is_table_caption else []
        pieces += own
    texts = [piece.text for piece in pieces]
    here = [fact for fact in facts if fact.section == section.key]
    for place in holding(texts, [fact.quote for fact in here]):
        pieces[place].notable = True
    for place in holding(texts, [fact.quote for fact in here if fact.required]):
        pieces[place].required = True
    return sorted([*pieces, *pictures], key=lambda piece: piece.block)


def _passages(pieces: list[_Piece]) -> Iterator[list[_Piece]]:
    """The runs of pieces that are kept or left out together."""

    def run(piece: _Piece) -> str | int:
        return piece.kind if piece.kind in _LISTS else piece.block

    for key, grouped in groupby(pieces, run):
        most = _WHOLE_CHARACTERS * (2 if key in _LISTS else 1)
        passage: list[_Piece] = []
        for piece in grouped:
            if passage and _size([*passage, piece]) > most:
                yield passage
                passage = []
            passage.append(piece)
        # A line that announces something comes with what it announces, never alone.
        if passage[-1].kind == "paragraph" and passage[-1].text.endswith(":"):
            passage.pop()
        if passage:
            yield passage


def _rank(passage: list[_Piece], place: int) -> tuple[bool, bool, int]:
    """By place within its section last, so that every section gets a turn."""
    return (
        not any(piece.required for piece in passage),
        not any(piece.notable for piece in passage),
        place,
    )


def _with_needs(pieces: Iterable[_Piece]) -> set[_Piece]:
    found, waiting = set(), list(pieces)
    while waiting:
        if (piece := waiting.pop()) not in found:
            found.add(piece)
            waiting += piece.needs
    return found


def _size(pieces: Iterable[_Piece]) -> int:
    return sum(len(piece.text) + 1 for piece in pieces)


def _blocks(section: Section, kept: list[_Piece]) -> Iterator[Block]:
    # A run-in heading whose own paragraph is cut opens the next one that is kept.
    homes = {
        piece: following.block
        for piece, following in pairwise(kept)
        if piece.is_heading and following.kind == "paragraph" and not following.is_heading
    }
    for at, grouped in groupby(kept, lambda piece: homes.get(piece, piece.block)):
        block, pieces = section.blocks[at], list(grouped)
        if block.picture:
            yield block
            continue
        if block.kind == "table" and block.rows:
            rows = tuple(block.rows[piece.place] for piece in pieces)
            yield block.but(rows=rows, text="\n".join(piece.text for piece in pieces))
            continue
        said = []
        for previous, piece in zip([None, *pieces], pieces, strict=False):
            if previous and piece.place > previous.place + 1:
                said.append(OMISSION)
            said.append(piece.text)
        yield block.but(text=("\n" if block.kind == "code" else " ").join(said))
