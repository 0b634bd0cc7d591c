"""Which paragraph is which picture's caption."""

import re
from collections.abc import Sequence
from itertools import pairwise

from skillnet.documents.reading.draft import SkippedPicture
from skillnet.documents.reading.flow.paragraphs import Paragraph, Piece
from skillnet.documents.reading.omissions import Omission
from skillnet.documents.sections import Block

# "Figure 2 shows the guard" is prose.
_NUMBERED = re.compile(
    r"(?i:figure|fig\.?|photo|picture|image|diagram|illustration|figura|foto|imagen|ilustración)"
    r" [A-Z]?\d+(?:[.-]\d+)*[a-z]?(?:$| ?[.:)–—-](?!\d)| [^a-z])"
)
_OF_A_TABLE = re.compile(r"(?i)(?:table|tabla|cuadro) ")
_LONGEST_UNNUMBERED = 150


def is_picture(piece: Piece) -> bool:
    return isinstance(piece, SkippedPicture) or (isinstance(piece, Block) and bool(piece.picture))


def with_captions(pieces: Sequence[Piece]) -> list[Piece]:
    """A caption between two pictures goes to the side on which the manual mostly has them."""
    places = [at for at, piece in enumerate(pieces) if not isinstance(piece, Omission)]
    pairs = [(a, b) for a, b in pairwise(places) if pieces[a].page == pieces[b].page]
    below = [(a, b) for a, b in pairs if _is_bare(pieces[a]) and _is_caption(pieces[b], True)]
    above = [(b, a) for a, b in pairs if _is_bare(pieces[b]) and _is_caption(pieces[a], False)]
    result = dict(enumerate(pieces))
    taken: set[int] = set()
    for pair in above + below if len(above) > len(below) else below + above:
        picture, caption = (pieces[at] for at in pair)
        if taken.isdisjoint(pair) and isinstance(picture, Block) and isinstance(caption, Paragraph):
            taken |= set(pair)
            result[pair[0]] = picture.but(text=caption.line)
            del result[pair[1]]
    return list(result.values())


def _is_bare(piece: Piece) -> bool:
    return isinstance(piece, Block) and is_picture(piece) and not piece.text


def _is_caption(piece: Piece, is_below: bool) -> bool:
    if not isinstance(piece, Paragraph) or _OF_A_TABLE.match(piece.line):
        return False
    # A whole sentence in italics is more likely a rule that is stressed.
    is_label = len(piece.text) <= _LONGEST_UNNUMBERED and not re.search("[.!]$|:", piece.line)
    in_italics = piece.look.italic and not piece.label and is_label
    return piece.role == "caption" or bool(_NUMBERED.match(piece.line)) or (is_below and in_italics)
