"""The pages of a pack that an auditor reads first."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import get_args
from uuid import UUID
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, Paragraph, SimpleDocTemplate, Table

from skillnet.base.text import fold
from skillnet.base.values import Language
from skillnet.records.audit_packs.words import said
from skillnet.records.certificates.printing import lettering
from skillnet.records.certificates.printing.lettering import DISPLAY, TEXT
from skillnet.records.compliance.matrix_sql import Column
from skillnet.records.standing import Status

_MARGIN = 48
_FIGURE_WIDTH = 60
_STATUSES = get_args(Status)
_HEADCOUNTS = ("people", "left", "gaps", "idle")
_LINE, _SHADE = HexColor("#c9c4b8"), HexColor("#f1eee7")
_BODY = ParagraphStyle("body", fontName=TEXT, fontSize=9.5, leading=13, spaceAfter=4)
_TITLE = ParagraphStyle("title", fontName=DISPLAY, fontSize=20, leading=26, spaceAfter=6)
_HEADING = ParagraphStyle(
    "heading", fontName=DISPLAY, fontSize=13, leading=17, spaceBefore=14, spaceAfter=6
)


@dataclass
class Tally:
    people: Counter[str] = field(default_factory=Counter)
    by_course: dict[UUID, Counter[Status]] = field(default_factory=lambda: defaultdict(Counter))
    by_site: dict[str, Counter[Status]] = field(default_factory=lambda: defaultdict(Counter))
    # The first spelling of each.
    sites: dict[str, str] = field(default_factory=dict)

    def add(self, site: str | None, left: bool, statuses: Mapping[UUID, Status]) -> None:
        key = fold(site or "")
        self.sites.setdefault(key, site or "")
        self.by_site[key].update(statuses.values())
        for course_id, status in statuses.items():
            self.by_course[course_id][status] += 1
        has_gap = any(status != "valid" for status in statuses.values())
        self.people.update(people=1, left=int(left), gaps=int(has_gap), idle=int(not statuses))


def pdf_of(
    tally: Tally,
    courses: Sequence[Column],
    headline: str,
    preamble: Sequence[str],
    contents: Sequence[str],
    language: Language,
) -> bytes:
    lettering.load_fonts()
    counts = [f"{said(it, language)}: {tally.people[it]}" for it in _HEADCOUNTS]
    by_site = [
        (site or said("no_site", language), tally.by_site[key]) for key, site in tally.sites.items()
    ]
    story: list[Flowable] = [
        _text(said("title", language), _TITLE),
        _text(headline, _HEADING),
        *map(_text, [*preamble, *counts]),
        _text(said("by_course", language), _HEADING),
        _table([(it.title, tally.by_course[it.id]) for it in courses], language),
        _text(said("by_site", language), _HEADING),
        _table(by_site, language),
        _text(said("contents", language), _HEADING),
        *(_text(f"{name}: {said(name, language)}") for name in contents),
        _text(said("reading", language), _HEADING),
        *(_text(said(it, language)) for it in ("who", "score")),
    ]
    file, title = BytesIO(), said("title", language)
    SimpleDocTemplate(
        file, pagesize=A4, title=title, leftMargin=_MARGIN, rightMargin=_MARGIN
    ).build(story)
    return file.getvalue()


def _text(text: str, style: ParagraphStyle = _BODY) -> Paragraph:
    return Paragraph(escape(lettering.printable(text)), style)


def _table(rows: Sequence[tuple[str, Counter[Status]]], language: Language) -> Table:
    overall = sum((counts for _, counts in rows), Counter[Status]())
    cells: list[list[object]] = [["", *(said(it, language) for it in (*_STATUSES, "share"))]]
    for name, counts in [*rows, (said("all", language), overall)]:
        # Rounded down, so that 100% means everyone.
        share = f"{100 * counts['valid'] // counts.total()}%" if counts.total() else "–"
        cells.append([_text(name), *(counts[status] for status in _STATUSES), share])
    widths = [_FIGURE_WIDTH] * (len(_STATUSES) + 1)
    return Table(
        cells,
        colWidths=[A4[0] - 2 * _MARGIN - 12 - sum(widths), *widths],
        repeatRows=1,
        style=[
            ("FONT", (0, 0), (-1, -1), TEXT, 9.5),
            ("ALIGN", (1, 0), (-1, -1), "RIGHT"),
            ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
            ("LINEBELOW", (0, 0), (-1, -1), 0.5, _LINE),
            ("BACKGROUND", (0, -1), (-1, -1), _SHADE),
        ],
    )
