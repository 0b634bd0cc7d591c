"""Tables that are drawn with ruled lines."""

from bisect import bisect
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from skillnet.documents.reading.pdf.boxes import Box
from skillnet.documents.reading.pdf.drawings import THICKEST_RULE, Stroke
from skillnet.documents.reading.pdf.fragments import Fragment, Word

# Ends a line of a cell that was broken by hand: the next word would have fitted on it.
LINE_BREAK = "\n"

_WIDEST_PADDING = 10
_MOST_WORDS_OF_A_CHART = 25
_NEAR = THICKEST_RULE
# More strokes than these make a drawing, and finding their crossings would take quadratic time.
_MOST_RULES = 400


class Rule(NamedTuple):
    at: float
    start: float
    end: float


@dataclass(slots=True)
class Grid:
    left: float
    right: float
    # The top edge, named as for text so that the two can be put in order together.
    baseline: float
    # Rows of cells, each a list of lines.
    rows: list[list[list[str]]]
    bottom: float
    # How far from its left edge each upright rule stands.
    walls: tuple[float, ...] = ()

    @property
    def box(self) -> Box:
        return Box(self.left, self.baseline, self.right, self.bottom)


def take_grids(
    strokes: list[Stroke], art: list[Box], fragments: list[Fragment], above: Grid | None
) -> tuple[list[Grid], list[Fragment]]:
    """The page's ruled tables, and the text that is left outside them.

    `above` is the last table of the page before, of which this page may hold just a line or two.
    """
    across, down = [], []
    for x0, y0, x1, y1 in strokes:
        if y1 - y0 <= _NEAR < x1 - x0:
            across.append(Rule((y0 + y1) / 2, x0, x1))
        elif x1 - x0 <= _NEAR < y1 - y0:
            down.append(Rule((x0 + x1) / 2, y0, y1))
    across, down = _joined(across), _joined(down)
    grids = []
    if max(len(across), len(down)) <= _MOST_RULES:
        for frame in (it for it in _frames(across, down) if _is_divided(*it)):
            grid, outside = _fill(*frame, fragments)
            goes_on = above and grid.rows and _is_ruled_alike(grid, above)
            if (_is_table(grid) or goes_on) and not _is_diagram(grid, *frame, art):
                grids.append(grid)
                fragments = outside
    return grids, fragments


def _joined(rules: list[Rule]) -> list[Rule]:
    """Borders are drawn cell by cell, and sometimes double: make each one line."""
    tracks: list[list[Rule]] = []
    for rule in sorted(rules):
        if not tracks or rule.at - tracks[-1][0].at > _NEAR:
            tracks.append([])
        tracks[-1].append(rule)
    joined = []
    for track in tracks:
        first, *others = sorted(track, key=lambda rule: rule.start)
        joined.append(first._replace(at=track[0].at))
        for rule in others:
            if rule.start <= joined[-1].end + _NEAR:
                joined[-1] = joined[-1]._replace(end=max(rule.end, joined[-1].end))
            else:
                joined.append(rule._replace(at=track[0].at))
    return joined


def _frames(across: list[Rule], down: list[Rule]) -> list[tuple[set[Rule], set[Rule]]]:
    """The sets of rules that touch each other."""
    frames: list[tuple[set[Rule], set[Rule]]] = []
    for post in down:
        rails = {rail for rail in across if _reaches(rail, post.at) and _reaches(post, rail.at)}
        posts = {post}
        for frame in [frame for frame in frames if frame[0] & rails]:
            frames.remove(frame)
            rails, posts = rails | frame[0], posts | frame[1]
        if rails:
            frames.append((rails, posts))
    return frames


def _is_divided(rails: set[Rule], posts: set[Rule]) -> bool:
    left, right = min(rail.start for rail in rails), max(rail.end for rail in rails)
    return any(left + _NEAR < post.at < right - _NEAR for post in posts)


def _reaches(rule: Rule, at: float) -> bool:
    return rule.start - _NEAR <= at <= rule.end + _NEAR


def _fill(
    rails: set[Rule], posts: set[Rule], fragments: list[Fragment]
) -> tuple[Grid, list[Fragment]]:
    left, right = min(rail.start for rail in rails), max(rail.end for rail in rails)
    top, bottom = min(post.start for post in posts), max(post.end for post in posts)
    edges = [top, *sorted({rail.at for rail in rails if top < rail.at < bottom}), bottom]
    columns = sorted({left - _NEAR, *(post.at for post in posts)})
    walls = [
        sorted({columns[0], *(post.at for post in posts if post.start < (a + b) / 2 < post.end)})
        for a, b in pairwise(edges)
    ]
    cells: dict[tuple[int, float], list[tuple[Fragment, Word]]] = defaultdict(list)
    outside = []
    # For each row, the row in which each of its cells begins.
    starts: list[dict[float, int]] = []
    for row, standing in enumerate(walls):
        rules = [rail for rail in rails if abs(rail.at - edges[row]) <= _NEAR]
        merged = [it for it in standing if row and it in starts[-1] and _is_open(it, right, rules)]
        starts.append({wall: starts[-1][wall] if wall in merged else row for wall in standing})
    for fragment in fragments:
        middle = fragment.baseline - (0 if fragment.turned else fragment.style.size / 3)
        if not (top < middle < bottom and left - _NEAR < fragment.left < right):
            outside.append(fragment)
            continue
        row = bisect(edges, middle) - 1
        for word in fragment.words:
            wall = walls[row][bisect(walls[row], (word.left + word.right) / 2) - 1]
            cells[starts[row][wall], wall].append((fragment, word))
    used = sorted({wall for (_, wall), words in cells.items() if words})
    read: dict[tuple[int, float], list[str]] = {}
    rows = []
    for row, begins in enumerate(starts):
        if any(cells[row, wall] for wall in begins):
            spans = list(pairwise([*walls[row], right]))
            own = [(a, b) for a, b in spans if begins[a] == row]
            read |= {(row, a): _lines(cells[row, a], a, b) for a, b in own}
            own_cells = {(a, b): read.get((begins[a], a), []) for a, b in spans}
            rows.append(_spread(own_cells, columns, used))
    offsets = tuple(sorted({post.at - left for post in posts}))
    return Grid(left, right, top, rows, bottom, offsets), outside


def _spread(
    cells: dict[tuple[float, float], list[str]], columns: list[float], used: list[float]
) -> list[list[str]]:
    """A merged cell is repeated wherever it applies, except across the whole table."""
    placed: dict[float, list[str]] = {}
    for (left, right), lines in cells.items():
        covered = [wall for wall in used if left <= wall < right]
        placed |= dict.fromkeys([left] if covered == used else [left, *covered], lines)
    return [placed.get(wall, []) for wall in columns]


def _is_open(wall: float, right: float, rules: list[Rule]) -> bool:
    """Whether the cell that starts at this wall has no rule over it."""
    inside = wall + 3 * _NEAR
    return inside < right and not any(rule.start < inside < rule.end for rule in rules)


def _lines(words: list[tuple[Fragment, Word]], left: float, right: float) -> list[str]:
    words = sorted(words, key=lambda it: 0 if it[0].turned else it[0].baseline // 3)
    lines: list[list[tuple[Fragment, Word]]] = []
    for fragment, word in words:
        if not lines or abs(fragment.baseline - lines[-1][0][0].baseline) > fragment.style.size / 2:
            lines.append([])
        lines[-1].append((fragment, word))
    spelled = [sorted((word for _, word in line), key=lambda it: it.left) for line in lines]
    padding = min([_WIDEST_PADDING, *(line[0].left - left for line in spelled)])
    texts = []
    for at, line in enumerate(spelled):
        style = lines[at][0][0].style
        following = spelled[at + 1][0] if at + 1 < len(spelled) else Word("", 0, 4 * style.size)
        needed = line[-1].right - line[0].left + following.right - following.left + style.size
        by_hand = needed < right - left - 2 * padding and not style.bold
        texts.append(" ".join(word.text for word in line) + LINE_BREAK * by_hand)
    return texts


def _is_ruled_alike(grid: Grid, other: Grid) -> bool:
    if len(grid.walls) != len(other.walls):
        return False
    return all(abs(a - b) < _NEAR for a, b in zip(grid.walls, other.walls, strict=True))


def _is_diagram(grid: Grid, rails: set[Rule], posts: set[Rule], art: list[Box]) -> bool:
    """A chart's curve or a flowchart's arrows touch its lines, and its cells say little."""
    near = [it for it in art if grid.box.gap(it) < _NEAR and not _is_corner(it, grid.box)]
    if not near:
        return False
    cells = [cell for row in grid.rows for cell in row[1:]]
    words = sum(len(line.split()) for row in grid.rows for cell in row for line in cell)
    if words > _MOST_WORDS_OF_A_CHART and sum(map(bool, cells)) > 0.6 * len(cells):
        return False
    lines = [Box(it.start, it.at, it.end, it.at) for it in rails]
    lines += [Box(it.at, it.start, it.at, it.end) for it in posts]
    return any(line.gap(it) < 1 for it in near for line in lines)


def _is_corner(curve: Box, table: Box) -> bool:
    ends = zip(curve, table, strict=True)
    return sum(abs(own - edge) < _NEAR for own, edge in ends) >= 2 and curve.height < 30


def _is_table(grid: Grid) -> bool:
    """A box around a note is not one, nor a frame around two columns of a page, nor a diagram."""
    paired = sum(sum(map(bool, row)) > 1 for row in grid.rows)
    tallest = max((len(cell) for row in grid.rows for cell in row), default=0)
    return paired > 0 and paired >= len(grid.rows) / 3 and (len(grid.rows) > 1 or tallest < 20)
