"""Counts paragraphs as Word does when it draws them: the file holds no numbers."""

from typing import NamedTuple

from skillnet.documents.reading.flow.paragraphs import bullet_label
from skillnet.documents.reading.numerals import counting_of, spelled
from skillnet.documents.reading.office.markup import Element
from skillnet.documents.reading.typography import in_font
from skillnet.documents.reading.word.styles import W, format_of, is_on, left_indent, value


class Level(NamedTuple):
    form: str
    pattern: str
    start: int
    indent: float | None
    # The paragraph style that stands at this level.
    style: str | None
    # Whether it shows the levels above it in figures, whatever their own form.
    in_figures: bool
    restarts: bool


class Mark(NamedTuple):
    label: str = ""
    depth: int = 0
    indent: float | None = None


class Numbering:
    def __init__(self, root: Element) -> None:
        schemes = {it.get(f"{W}abstractNumId"): it for it in root.iter(f"{W}abstractNum")}
        by_style = {value(it, "styleLink"): name for name, it in schemes.items()}
        levels = {name: _levels(scheme) for name, scheme in schemes.items()}
        self._lists: dict[str | None, tuple[str | None, dict[int, Level]]] = {}
        self._restarts: dict[str | None, dict[int, int]] = {}
        for one in root.iter(f"{W}num"):
            scheme = value(one, "abstractNumId")
            if linked := value(schemes.get(scheme), "numStyleLink"):
                scheme = by_style.get(linked, scheme)
            self._lists[one.get(f"{W}numId")] = scheme, levels.get(scheme, {}) | _levels(one)
            self._restarts[one.get(f"{W}numId")] = {
                int(override.get(f"{W}ilvl", 0)): int(start)
                for override in one.iter(f"{W}lvlOverride")
                if (start := value(override, "startOverride"))
            }
        self._counts: dict[str | None, dict[int, int]] = {}

    def next_mark(self, list_id: str, stated_depth: str | None, style: str | None) -> Mark:
        scheme, levels = self._lists.get(list_id, (None, {}))
        styled = (at for at, level in levels.items() if style and level.style == style)
        depth = int(stated_depth) if stated_depth else next(styled, 0)
        if depth not in levels:
            return Mark()
        level = levels[depth]
        counts = {
            at: count
            for at, count in self._counts.get(scheme, {}).items()
            if at <= depth or (at in levels and not levels[at].restarts)
        }
        following = counts.get(depth, level.start - 1) + 1
        counts[depth] = self._restarts[list_id].pop(depth, following)
        self._counts[scheme] = counts
        if level.form == "bullet":
            return Mark(bullet_label(level.pattern), depth, level.indent)
        label = level.pattern
        for at, above in levels.items():
            form = "decimal" if level.in_figures else above.form
            label = label.replace(f"%{at + 1}", _spelled(counts.get(at, above.start), form))
        return Mark(label.strip(), depth, level.indent)


def _levels(holder: Element) -> dict[int, Level]:
    return {
        int(level.get(f"{W}ilvl", 0)): Level(
            value(level, "numFmt") or "decimal",
            in_font(value(level, "lvlText") or "", _bullet_font(level)),
            int(value(level, "start") or 1),
            left_indent(level),
            value(level, "pStyle"),
            is_on(value(level, "isLgl")),
            value(level, "lvlRestart") != "0",
        )
        for level in holder.iter(f"{W}lvl")
    }


def _bullet_font(level: Element) -> str | None:
    return format_of(level).get("font") if value(level, "numFmt") == "bullet" else None


def _spelled(number: int, form: str) -> str:
    if form == "none":
        return ""
    return spelled(number, counting_of(form), capitals=form.startswith("upper"))
