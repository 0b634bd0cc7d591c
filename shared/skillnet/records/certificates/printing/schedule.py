"""The pages behind a certificate, which list its topics and say who left rules out."""

from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas

from skillnet.records.certificates.coverage import Covered
from skillnet.records.certificates.printing.lettering import Box, isolated, write
from skillnet.records.certificates.printing.typefaces import DISPLAY, TEXT
from skillnet.records.certificates.printing.words import Words

_ROWS, _ROW_HEIGHT = 17, 22
_COLUMNS, _GUTTER = 2, 24
_HEADING_HEIGHT, _FOOT_HEIGHT = 40, 44


def tally(covered: Covered, words: Words) -> str | None:
    """The sentence on the certificate's face."""
    # In some languages code finds no rules, which is not to say that the manual has none.
    if covered.rules is None or not any(dict(covered.rules).values()):
        return None
    counted = words.rules.format(**dict(covered.rules))
    others = words.not_covered.format(**dict(covered.rules))
    return f"{counted} {others}" if covered.rules.not_covered else counted


def draw(canvas: Canvas, covered: Covered, title: str, words: Words, box: Box, ink: Color) -> None:
    """Begins a new page for each 34 topics."""
    lines = [f"{isolated(each.title)} ({words.shown[each.shown]})" for each in covered.topics]
    width = (box.width - _GUTTER) / _COLUMNS
    top = box.bottom + box.height - _HEADING_HEIGHT
    for place, line in enumerate(lines):
        column, row = divmod(place % (_ROWS * _COLUMNS), _ROWS)
        if column == row == 0:
            canvas.showPage()
            heading = box.but(bottom=top, height=_HEADING_HEIGHT)
            write(canvas, title, heading, DISPLAY, 16, ink)
            write(canvas, _foot(covered, words), box.but(height=_FOOT_HEIGHT), TEXT, 9.5, ink)
        left, bottom = box.left + column * (width + _GUTTER), top - (row + 1) * _ROW_HEIGHT
        cell = box.but(left=left, bottom=bottom, width=width, height=_ROW_HEIGHT)
        write(canvas, f"{place + 1}. {line}", cell, TEXT, 10, ink)


def _foot(covered: Covered, words: Words) -> str:
    notes = []
    if any(each.shown == "recall" for each in covered.topics):
        notes.append(words.recall)
    if names := dict.fromkeys(it.by_name or words.erased for it in covered.omitted if it.reason):
        notes.append(words.left_out_by.format(names="; ".join(map(isolated, names))))
    if any(each.matter for each in covered.omitted):
        notes.append(words.left_out_by_default)
    return " ".join(notes)
