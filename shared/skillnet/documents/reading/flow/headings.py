"""Headings that their author made with large, bold, italic or underlined type."""

import re
from collections import Counter
from collections.abc import Sequence

from skillnet.documents.reading import markers
from skillnet.documents.reading.draft import Heading
from skillnet.documents.reading.flow.paragraphs import BULLET, Look, Paragraph, Piece
from skillnet.documents.reading.omissions import Omission
from skillnet.documents.sections import Block

# Below Word's nine levels.
_FIRST_RANK = 10
_LARGER = 1.15
_MOST_WORDS = 8
# What gets stressed without being a heading: a rule, a warning, a quotation, an attribution.
_STRESSED = re.compile(
    r"(?i)(?:never|always|do not|don['’]t|nunca|siempre|no \w+(?:r|es|as)\b"
    r"|(?:warning|caution|danger|note|important|advertencia|peligro|nota|importante) ?[:!–—-]"
    r"|[“\"«(\[—–-])"
)
# These lead into their lists, and stay in one section so that they are read together.
_OPPOSITE = re.compile(r"(?i)(?:do|don['’]t|do not|never|always):?")

# The lower, the more it stands out: minus its size, not bold, not in capitals, italic.
Emphasis = tuple[float, bool, bool, bool]


def with_headings(pieces: Sequence[Piece]) -> list[Piece]:
    """An author who also uses real headings is more likely stressing a line, so more is asked."""
    styled = sum(isinstance(piece, Heading) for piece in pieces) > 1
    body = _body_look(pieces)
    shown = [(at, it) for at, it in enumerate(pieces) if not isinstance(it, Omission)]
    around = [None, *(piece for _, piece in shown), None]
    found: dict[int, tuple[Paragraph, Emphasis]] = {}
    for (at, piece), before, after in zip(shown, around, around[2:], strict=False):
        if isinstance(piece, Paragraph) and (emphasis := _emphasis(piece, body)) and after:
            doubtful = styled or _is_faint(emphasis)
            if not doubtful or _stands_as_heading(before, piece, after):
                found[at] = piece, emphasis
    counts = Counter(emphasis for _, emphasis in found.values())
    order = sorted(it for it in counts if counts[it] > 1 or not (styled or _is_faint(it)))
    ranks = {emphasis: _FIRST_RANK * (1 + place) for place, emphasis in enumerate(order)}
    headings = {
        at: Heading(it.line, ranks[emphasis] + markers.section_depth(it.line), it.page)
        for at, (it, emphasis) in found.items()
        if emphasis in ranks
    }
    return [headings.get(at, piece) for at, piece in enumerate(pieces)]


def _body_look(pieces: Sequence[Piece]) -> Look:
    """The usual size, and whether so much is italic that italics say nothing."""
    sizes: Counter[float] = Counter()
    italic = 0
    for piece in pieces:
        if isinstance(piece, Paragraph):
            sizes[piece.look.size] += len(piece.text)
            italic += piece.look.italic * len(piece.text)
    return Look(max(sizes, key=sizes.__getitem__, default=0), italic=2 * italic > sizes.total())


def _emphasis(paragraph: Paragraph, body: Look) -> Emphasis | None:
    look = paragraph.look
    larger = look.size >= _LARGER * body.size > 0
    if not (larger or look.bold or look.underlined or (look.italic and not body.italic)):
        return None
    line = paragraph.line
    if paragraph.role != "body" or paragraph.label == BULLET or _OPPOSITE.fullmatch(line):
        return None
    if not markers.could_be_heading(line) or (line.endswith((".", "!")) and not larger):
        return None
    return (-look.size if larger else 0, not look.bold, not line.isupper(), look.italic)


def _is_faint(emphasis: Emphasis) -> bool:
    return emphasis[:2] == (0, True)


def _stands_as_heading(before: Piece | None, paragraph: Paragraph, after: Piece) -> bool:
    line = paragraph.line
    if len(line.split()) > _MOST_WORDS or markers.is_closed(line.rstrip("?")):
        return False
    if _STRESSED.match(line) or paragraph.label or isinstance(after, Heading):
        return False
    if isinstance(before, Paragraph) and before.text.rstrip().endswith(":"):
        return False
    # Lines alike that follow each other are an address or a list of names.
    if any(isinstance(it, Paragraph) and it.look == paragraph.look for it in (before, after)):
        return False
    under_figure = isinstance(before, Block) and before.kind == "picture" and not before.text
    return paragraph.look.bold or not under_figure
