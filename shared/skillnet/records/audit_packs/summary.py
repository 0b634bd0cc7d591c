"""The pages of a pack that an auditor reads first."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import get_args
from uuid import UUID

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4
from reportlab.platypus import Flowable, SimpleDocTemplate, Spacer, Table

from skillnet.base.text import fold
from skillnet.base.values import Language
from skillnet.records.audit_packs.words import said
from skillnet.records.certificates.printing.lettering import Line, isolated, lines_of
from skillnet.records.certificates.printing.typefaces import DISPLAY, TEXT
from skillnet.records.compliance.matrix_sql import Column
from skillnet.records.standing import Status

_MARGIN = 48
_FIGURE_WIDTH = 60
_STATUSES = get_args(Status)
_HEADCOUNTS = ("people", "left", "gaps", "idle")
_LINE, _SHADE = HexColor("#c9c4b8"), HexColor("#f1eee7")
# A page's frame and a table's cell both pad their text by this much on each side.
_PADDING = 6
_WIDTH = A4[0] - 2 * _MARGIN - 2 * _PADDING


class _Flowing(Flowable):
    """One line, so that a page can end after any."""

    def __init__(self, line: Line) -> None:
        super().__init__()
        self._line, self.width, self.height = line, line.width, line.height

    def draw(self) -> None:
        self._line.draw(self.canv, 0, 0)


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
    counts = [f"{said(it, language)}: {tally.people[it]}" for it in _HEADCOUNTS]
    by_site = [
        (site or said("no_site", language), tally.by_site[key]) for key, site in tally.sites.items()
    ]
    story: list[Flowable] = [
        *_lines(said("title", language), DISPLAY, 20),
        *_heading(headline),
        *_paragraphs([*preamble, *counts]),
        *_heading(said("by_course", language)),
        _table([(it.title, tally.by_course[it.id]) for it in courses], language),
        *_heading(said("by_site", language)),
        _table(by_site, language),
        *_heading(said("contents", language)),
        *_paragraphs(f"{name}: {said(name, language)}" for name in contents),
        *_heading(said("reading", language)),
        *_paragraphs(said(it, language) for it in ("who", "score")),
    ]
    file, title = BytesIO(), said("title", language)
    SimpleDocTemplate(
        file, pagesize=A4, title=title, leftMargin=_MARGIN, rightMargin=_MARGIN
    ).build(story)
    return file.getvalue()


def _lines(text: str, font: str = TEXT, size: float = 9.5, width: float = _WIDTH) -> list[Flowable]:
    return [_Flowing(line) for line in lines_of(text, font, size, width)]


def _heading(text: str) -> list[Flowable]:
    return [Spacer(0, 14), *_lines(text, DISPLAY, 13), Spacer(0, 6)]


def _paragraphs(texts: Iterable[str]) -> list[Flowable]:
    return [each for text in texts for each in (*_lines(text), Spacer(0, 5))]


def _table(rows: Sequence[tuple[str, Counter[Status]]], language: Language) -> Table:
    widths = [_FIGURE_WIDTH] * (len(_STATUSES) + 1)
    first = _WIDTH - sum(widths)
    overall = sum((counts for _, counts in rows), Counter[Status]())
    cells: list[list[object]] = [["", *(said(it, language) for it in (*_STATUSES, "share"))]]
    for name, counts in [*rows, (said("all", language), overall)]:
        # Rounded down, so that 100% means everyone.
        share = f"{100 * counts['valid'] // counts.total()}%" if counts.total() else "–"
        named = _lines(isolated(name), width=first - 2 * _PADDING)
        cells.append([named, *(counts[status] for status in _STATUSES), share])
    return Table(
        cells,
        colWidths=[first, *widths],
        repeatRows=1,
        style=[
            ("FONT", (0, 0), (-1, -1), TEXT, 9.5),
            ("ALIGN", (1, 0), (-1, -1), "RIGHT"),
            ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
            ("LINEBELOW", (0, 0), (-1, -1), 0.5, _LINE),
            ("BACKGROUND", (0, -1), (-1, -1), _SHADE),
        ],
    )
