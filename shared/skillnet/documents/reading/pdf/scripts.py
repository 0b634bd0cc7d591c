"""Type that stands off the line: powers, subscripts, footnote marks and stacked fractions."""

import re
import unicodedata
from collections.abc import Sequence

from skillnet.documents.reading.pdf.drawings import Stroke
from skillnet.documents.reading.pdf.fragments import WIDE_GAP, Fragment, Levels, Word
from skillnet.documents.reading.typography import lowered, raised

_LONGEST_SCRIPT = 16
_LONGEST_BAR = 250
_OPERATOR = re.compile("[∑∏∫-∳⏞⏟]|√(?=[\\w(])|= ?√")
_SLASHED = re.compile(r"[/⁄]\s?(?:\d|$)")
_SLANTED_FRACTION = re.compile(r"(?<![^\W\d])(\d*)([⁰¹²³⁴-⁹]+)[/⁄]([\d₀-₉]+)")


def has_formula(text: str) -> bool:
    """Whether it has a sign whose reach or limits are shown only by where things stand."""
    return bool(_OPERATOR.search(text))


def with_fractions(
    fragments: list[Fragment], strokes: Sequence[Stroke]
) -> tuple[list[Fragment], list[Stroke]]:
    """Each stacked fraction becomes a word such as `1/2`. Also the strokes that are no bars."""
    levels = Levels(fragments if strokes else ())
    stacked: dict[int, Fragment | None] = {}
    others = []
    for bar in strokes:
        if bar.height < bar.width < _LONGEST_BAR and (found := _fraction(bar, levels)):
            stacked |= found
        else:
            others.append(bar)
    return [kept for it in fragments if (kept := stacked.get(id(it), it))], others


def _fraction(bar: Stroke, levels: Levels) -> dict[int, Fragment | None]:
    """What takes the place of each fragment over and under the bar, if it is a fraction's."""
    axis = bar.centre[1]
    near = [
        it
        for it in levels.between(axis - 24, axis + 28)
        if -1.9 * it.style.size < it.baseline - axis < 1.45 * it.style.size
    ]
    spanned = [it for it in near if it.left < bar.right - 1 and bar.left + 1 < it.right]
    over = [it for it in spanned if -0.9 * it.style.size < it.baseline - axis < 0]
    over += [it for it in spanned if it not in over and any(_is_power(it, base) for base in over)]
    under = [it for it in spanned if it.baseline > axis + 0.5 * it.style.size]
    if not over or not under or not _is_stacked_on(bar, over, under):
        return {}
    top, bottom = _term(over), _term(under)
    # An underlined word has no line of text running level with its underline.
    line = [
        it
        for it in near
        if 0.1 < (it.baseline - axis) / it.style.size < 0.5
        and max(it.left - bar.right, bar.left - it.right) < 1.5 * it.style.size
    ]
    if not line and not (top.isdecimal() and bottom.isdecimal() and float(top) < float(bottom)):
        return {}
    style = (line or over)[0].style
    baseline = line[0].baseline if line else axis + 0.3 * style.size
    word = Word(f"{top}/{bottom}", bar.left, bar.right)
    gone: dict[int, Fragment | None] = dict.fromkeys(map(id, over + under))
    if around := next((it for it in line if it.left < bar.left < it.right), None):
        around.insert(word)
        return gone
    return gone | {id(over[0]): Fragment.of([word], baseline, style, over[0].order)}


def _is_power(small: Fragment, base: Fragment) -> bool:
    return small.baseline < base.baseline and _is_off_the_line(small, base)


def _is_stacked_on(bar: Stroke, over: list[Fragment], under: list[Fragment]) -> bool:
    size = over[0].style.size
    ends = [
        (min(it.left for it in term) - bar.left, bar.right - max(it.right for it in term))
        for term in (over, under)
    ]
    centred = all(abs(left - right) < 0.5 * size for left, right in ends)
    return centred and -0.25 * size < min(map(min, ends)) < 0.5 * size


def _term(fragments: list[Fragment]) -> str:
    pieces = with_scripts(sorted(fragments, key=lambda it: it.left))
    text = " ".join(it.text for it in pieces)
    return f"({text})" if re.search(r".[ +−×/-]", text) else text


def with_scripts(fragments: list[Fragment]) -> list[Fragment]:
    """The fragments, with whatever is raised or lowered written into its line."""
    levels = Levels(fragments)
    gone: set[int] = set()
    for small in fragments:
        if len(small.text) <= _LONGEST_SCRIPT:
            lines = levels.between(small.baseline - 8, small.baseline + 16)
            hosts = [it for it in lines if id(it) not in gone and _is_off_the_line(small, it)]
            over_slash = [
                it for it in hosts if _SLASHED.match(it.text) and not _touches(small, hosts)
            ]
            ways = ((_leads, over_slash), (_follows, hosts), (_leads, hosts))
            if any(join(small, line) for join, lines in ways for line in lines):
                gone.add(id(small))
    whole = _rejoined([it for it in fragments if id(it) not in gone])
    for fragment in whole if gone else ():
        if "/" in fragment.text or "⁄" in fragment.text:
            for word in fragment.words:
                word.text = _SLANTED_FRACTION.sub(_as_fraction, word.text)
            fragment.reword(fragment.words)
    return whole


def _is_off_the_line(small: Fragment, line: Fragment) -> bool:
    share = small.style.size / line.style.size
    rise = (line.baseline - small.baseline) / line.style.size
    if 0.42 < share < 0.87:
        # A tall bracket or a sum's sign is larger than its own line.
        if share < 0.6 and not any(char.isalnum() or char in "/⁄" for char in line.text):
            return False
        return 0.15 < rise < 0.65 or -0.45 < rise < -0.05
    return share <= 1 and 0.25 < rise < 0.6 and small.text.lstrip("-−").isdecimal()


def _touches(small: Fragment, lines: list[Fragment]) -> bool:
    return any(abs(small.left - it.right) < 0.1 * it.style.size for it in lines)


def _follows(small: Fragment, line: Fragment) -> bool:
    """Write it after the word of the line that it touches, if there is one."""
    size, up = line.style.size, small.baseline < line.baseline
    reach = (0.35 if up else 0.15) * size
    for at, word in enumerate(line.words):
        # Drawn after its line, it stands in a gap that was left in the middle of the fragment.
        if -0.3 * size < small.left - word.right < reach:
            text = word.text + (raised if up else lowered)(small.text)
            joined, rest = Word(text, word.left, small.right), line.words[at + 1 :]
            if rest and rest[0].left - small.right < 0.1 * size:
                joined = Word(text + rest[0].text, word.left, rest.pop(0).right)
            line.reword([*line.words[:at], joined, *rest])
            return True
    return False


def _leads(small: Fragment, line: Fragment) -> bool:
    """The same for a mark that opens a footnote, or the top of a fraction written with a slash."""
    gap = (line.left - small.right) / line.style.size
    if not (small.baseline < line.baseline and small.text.isdecimal() and -0.3 < gap < 0.6):
        return False
    first, *rest = line.words
    mark = Word(raised(small.text), small.left, small.right)
    opening = [Word(mark.text + first.text, mark.left, first.right)] if gap < 0.1 else [mark, first]
    line.reword([*opening, *rest])
    return True


def _as_fraction(found: re.Match[str]) -> str:
    """`2¹/₄` is two and a quarter, and `10³/2` is half a thousand."""
    top, bottom = (unicodedata.normalize("NFKC", it) for it in found.group(2, 3))
    if found[1] and float(top) >= float(bottom):
        return found[0]
    return f"{found[1]} {top}/{bottom}".strip()


def _rejoined(fragments: list[Fragment]) -> list[Fragment]:
    """Join what was cut only because its baseline moved."""
    whole: list[Fragment] = []
    for fragment in fragments:
        last = whole[-1] if whole else None
        size = max(fragment.style.size, last.style.size) if last else 0
        if (
            last
            and -0.3 * size < fragment.left - last.right <= WIDE_GAP * size
            and abs(fragment.baseline - last.baseline) < 0.35 * size
        ):
            _extend(last, fragment)
        else:
            whole.append(fragment)
    return whole


def _extend(line: Fragment, more: Fragment) -> None:
    minor, main = sorted((more, line), key=lambda it: len(it.text))
    style = main.style
    if len(minor.text) > 3:
        style = style._replace(
            bold=style.bold and minor.style.bold, italic=style.italic and minor.style.italic
        )
    line.baseline, line.style = main.baseline, style
    last, first = line.words[-1], more.words[0]
    two_figures = last.text[-1].isdecimal() and first.text[0].isdecimal()
    if first.left - last.right < 0.1 * style.size and not two_figures:
        joined = Word(last.text + first.text, last.left, first.right)
        line.reword([*line.words[:-1], joined, *more.words[1:]])
    else:
        line.reword(line.words + more.words)
