"""What Word, PowerPoint and web pages share: paragraphs whose meaning lies in how they look.

A reader hands over each paragraph as it was typed. Only its neighbours tell whether it is a
heading, a caption, a table's row or a list's item.
"""

from collections.abc import Iterable

from skillnet.documents.reading.draft import Part
from skillnet.documents.reading.flow.captions import with_captions
from skillnet.documents.reading.flow.headings import with_headings
from skillnet.documents.reading.flow.paragraphs import Piece, as_parts, within_length
from skillnet.documents.reading.flow.tabs import with_tabbed_tables
from skillnet.documents.reading.omissions import Omission


def settled(pieces: Iterable[Piece], *, find_headings: bool = True) -> list[Part | Omission]:
    laid_out = with_captions(list(within_length(with_tabbed_tables(within_length(pieces)))))
    return list(as_parts(with_headings(laid_out) if find_headings else laid_out))
