"""The text of a shape, a slide's table, a chart's title or SmartArt, with its bullets."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from skillnet.documents.reading.draft import tidy
from skillnet.documents.reading.equations import linear
from skillnet.documents.reading.flow.paragraphs import (
    BULLET,
    Look,
    Paragraph,
    Run,
    Script,
    bullet_label,
    paragraph_of,
)
from skillnet.documents.reading.numerals import counting_of, spelled
from skillnet.documents.reading.office.markup import A, Element, M, name_of
from skillnet.documents.reading.omissions import Omission
from skillnet.documents.reading.typography import in_font

_BULLETS = tuple(f"{A}bu{kind}" for kind in ("None", "Char", "AutoNum", "Blip"))
_USUAL_SIZE = "1800"
_SYMBOLS = re.compile("[\uf000-\uf0ff]+")
_PUNCTUATION = {"ParenBoth": "({})", "ParenR": "{})", "Plain": "{}"}
_QUARTER_INCH = 228_600
# More than a margin or typed spaces add to an item's indent.
_LEVEL = 100


def paragraphs_in(
    body: Element, page: int | None, inherited: Sequence[Element] = ()
) -> Iterator[Paragraph | Omission]:
    """`inherited` are the list styles of the layout and the master, the nearest first."""
    styles = [*body.iterfind(f"{A}lstStyle"), *inherited]
    counts: dict[int, tuple[str, int]] = {}
    for element in body.iterfind(f"{A}p"):
        own = element.findall(f"{A}pPr")
        level = int(own[0].get("lvl", 0)) if own else 0
        settings = own + [it for style in styles for it in style.iterfind(f"{A}lvl{level + 1}pPr")]
        defaults = [it for setting in settings for it in setting.iterfind(f"{A}defRPr")]
        runs = list(_runs(element, defaults))
        paragraph = paragraph_of([run for run in runs if run])
        if None in runs:
            yield Omission("struck_text", page)
        if paragraph.text.strip() or None in runs:
            counts = {at: count for at, count in counts.items() if at <= level}
            label = _label(settings, counts, level)
            if paragraph.text.strip():
                yield replace(paragraph, label=label, indent=_indent(settings, level), page=page)


def line_of(pieces: Sequence[object]) -> str:
    return tidy(" ".join(it.text for it in pieces if isinstance(it, Paragraph)))


def _runs(paragraph: Element, defaults: list[Element]) -> Iterator[Run | None]:
    """None for a run that is struck out."""
    for child in paragraph:
        if name_of(child) == "br":
            yield Run("\n")
        elif name_of(child) in ("r", "fld"):
            settings = child.findall(f"{A}rPr") + defaults
            text = child.findtext(f"{A}t") or ""
            struck = _setting(settings, "strike", "noStrike") != "noStrike" and text.strip()
            yield None if struck else _run(text, settings)
        else:
            yield from (Run(linear(it), script="formula") for it in child.iter(f"{M}oMath"))


def _run(text: str, settings: list[Element]) -> Run:
    # The symbol font serves only the private characters, whatever else the run holds.
    font = _font(settings, "latin")
    text = _SYMBOLS.sub(lambda found: in_font(found[0], _font(settings, "sym") or font), text)
    shift = float(_setting(settings, "baseline", "0").rstrip("%"))
    script: Script = "raised" if shift > 0 else "lowered" if shift < 0 else "plain"
    bold, italic = (_setting(settings, name, "0") in ("1", "true") for name in "bi")
    size = int(_setting(settings, "sz", _USUAL_SIZE)) / 100
    return Run(in_font(text, font), Look(size, bold, italic), script)


def _setting(settings: list[Element], name: str, default: str) -> str:
    return next((found for it in settings if (found := it.get(name))), default)


def _font(settings: list[Element], kind: str) -> str | None:
    return next((font.get("typeface") for it in settings for font in it.iterfind(A + kind)), None)


def _indent(settings: list[Element], level: int) -> int:
    """Some decks keep every item at the first level, and move its bullet instead."""
    bullet_at = sum(int(_setting(settings, name, "0")) for name in ("marL", "indent"))
    return level * _LEVEL + round(bullet_at / _QUARTER_INCH)


def _label(settings: list[Element], counts: dict[int, tuple[str, int]], level: int) -> str:
    bullet = next((it for setting in settings for it in setting.iterchildren(*_BULLETS)), None)
    last = counts.pop(level, ("", 0))
    if bullet is None or name_of(bullet) == "buNone":
        return ""
    if name_of(bullet) != "buAutoNum":
        return bullet_label(in_font(bullet.get("char", BULLET), _font(settings, "buFont")))
    kind, start = bullet.get("type", "arabicPeriod"), int(bullet.get("startAt", 1))
    scheme = f"{kind} {start}"
    counts[level] = scheme, last[1] + 1 if last[0] == scheme else start
    pattern = next((it for end, it in _PUNCTUATION.items() if kind.endswith(end)), "{}.")
    return pattern.format(spelled(counts[level][1], counting_of(kind), capitals="Uc" in kind))
