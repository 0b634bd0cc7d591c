"""What was added over a page: ticks and answers on a form, typed notes and strikings-out."""

import ctypes
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from skillnet.documents.reading.pdf.boxes import Box, Upright
from skillnet.documents.reading.pdf.drawings import Stroke
from skillnet.documents.reading.pdf.fragments import Fragment, Style, Word

_BOXES = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_ANSWERS = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_PASSWORD = raw.FPDF_FORMFLAG_TEXT_PASSWORD


@dataclass(slots=True)
class Annotations:
    strikes: list[Stroke] = field(default_factory=list)
    # Each with whether it is ticked.
    checkboxes: list[tuple[Box, bool]] = field(default_factory=list)
    typed: list[tuple[Box, str]] = field(default_factory=list)

    def fragments(self, style: Style) -> Iterator[Fragment]:
        """What was typed, as if it were printed in this type."""
        for box, text in self.typed:
            if words := " ".join(text.split()):
                right = min(box.right, box.left + 0.5 * style.size * len(words))
                baseline = min(box.centre[1] + 0.3 * style.size, box.top + 1.4 * style.size)
                yield Fragment.of([Word(words, box.left + 2, right)], baseline, style, 0)


def annotations_on(page: pdfium.PdfPage, upright: Upright) -> Annotations:
    found, rect = Annotations(), raw.FS_RECTF()
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, index)
        kind = raw.FPDFAnnot_GetSubtype(note)
        shown = kind != raw.FPDF_ANNOT_LINK and not raw.FPDFAnnot_GetFlags(note) & _UNSEEN
        if shown and raw.FPDFAnnot_GetRect(note, rect):
            box = upright.box(rect.left, rect.bottom, rect.right, rect.top)
            if kind == raw.FPDF_ANNOT_STRIKEOUT:
                found.strikes += map(_through, list(_lines(note, upright)) or [box])
            elif kind == raw.FPDF_ANNOT_FREETEXT:
                found.typed.append((box, _text(raw.FPDFAnnot_GetStringValue, note, b"Contents")))
            elif kind == raw.FPDF_ANNOT_WIDGET and page.formenv:
                _add_field(found, page.formenv, note, box)
        raw.FPDFPage_CloseAnnot(note)
    return found


def _add_field(found: Annotations, form: Any, widget: Any, box: Box) -> None:
    kind = raw.FPDFAnnot_GetFormFieldType(form, widget)
    if kind in _BOXES:
        found.checkboxes.append((box, bool(raw.FPDFAnnot_IsChecked(form, widget))))
    elif kind in _ANSWERS and not raw.FPDFAnnot_GetFormFieldFlags(form, widget) & _PASSWORD:
        found.typed.append((box, _text(raw.FPDFAnnot_GetFormFieldValue, form, widget)))


def _lines(note: Any, upright: Upright) -> Iterator[Box]:
    corners = raw.FS_QUADPOINTSF()
    for index in range(raw.FPDFAnnot_CountAttachmentPoints(note)):
        if raw.FPDFAnnot_GetAttachmentPoints(note, index, corners):
            points = [(getattr(corners, f"x{it}"), getattr(corners, f"y{it}")) for it in "1234"]
            yield upright.box(*Box.through(points))


def _through(line: Box) -> Stroke:
    return line._replace(top=line.centre[1], bottom=line.centre[1])


def _text(ask: Callable[..., int], *about: Any) -> str:
    size = ask(*about, None, 0)
    buffer = (ctypes.c_ushort * (size // 2 + 1))()
    ask(*about, buffer, size)
    return bytes(buffer).decode("utf-16-le", "replace").rstrip("\0")
