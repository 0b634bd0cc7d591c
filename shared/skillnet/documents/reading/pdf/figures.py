"""Which shapes on a page make up a picture, and which words are its caption and its labels."""

import re
from collections.abc import Set
from dataclasses import dataclass, field
from itertools import combinations

from skillnet.documents.reading.pdf.boxes import Box
from skillnet.documents.reading.pdf.drawings import Shape
from skillnet.documents.reading.pdf.fragments import Style
from skillnet.documents.reading.pdf.legends import Legend, is_figure_caption, legends_of
from skillnet.documents.reading.pdf.sheets import Figure, Sheet

# Distances and sides, in points.
_TOUCHING = 4
_PARTS_APART = 45
_CAPTION_APART = 40
_LABEL_APART = 9
_SMALLEST_IMAGE = 18
_SMALLEST_DRAWING = 30
_WIDEST_CLIP_ART = 90
# A page with more separate marks than this is taken as one drawing.
_MOST_PARTS = 150
# A picture with more of itself under prose than this is the page's background.
_WRITTEN_OVER = 0.08
_MOST_WORDS_OF_A_NAME = 5


@dataclass(slots=True, eq=False)
class _Group:
    box: Box
    shapes: list[Shape]
    caption: Legend | None = None
    labels: list[Legend] = field(default_factory=list)

    def absorb(self, other: "_Group") -> None:
        self.box = self.box.joined(other.box)
        self.shapes += other.shapes
        self.caption = self.caption or other.caption


def take_figures(sheet: Sheet, body: Style, logo: Set[int]) -> None:
    """Move the page's shapes, and the words that belong to them, into its figures.

    `logo` has the signatures of the curves that recur in the margins.
    """
    shapes, sheet.shapes = _outside_tables(sheet), []
    drawn = any(it.kind in ("image", "art") for it in shapes) or len(_places(shapes)) > 3
    if not drawn and not (shapes and any(is_figure_caption(it.text) for it in sheet.fragments)):
        return
    legends = legends_of(sheet.fragments + sheet.turned, body)
    prose = [it.box for it in legends if it.role == "prose"]
    captions = [it for it in legends if it.role == "caption"]
    labels = [it for it in legends if it.role == "label"]
    lines = [it.box for it in sheet.fragments]
    groups = _touching([it for it in shapes if not _serves_text(it, prose, lines, sheet.paper)])
    tables = [grid.box for grid in sheet.grids]
    _add_captions([it for it in groups if _is_large(it.box, _SMALLEST_DRAWING)], captions)
    _add_captions_in_line(groups, labels)
    _gather(groups, prose + tables + [it.box for it in captions])
    spare = [it for it in captions if all(it is not group.caption for group in groups)]
    _add_captions([it for it in groups if not it.caption and _is_large(it.box)], spare)
    taken: set[int] = set()
    for group in (it for it in groups if _is_picture(it, labels, lines) and not _is_logo(it, logo)):
        _add_labels(group, labels)
        sheet.figures.append(_figure(group, legends, sheet.number))
        own = [*group.labels, *([group.caption] if group.caption else [])]
        taken.update(id(fragment) for legend in own for fragment in legend.fragments)
    sheet.fragments = [it for it in sheet.fragments if id(it) not in taken]
    sheet.turned = [it for it in sheet.turned if id(it) not in taken]


def _places(shapes: list[Shape]) -> set[tuple[int, int]]:
    """A frame and its shading are in one place."""
    return {(round(x), round(y)) for x, y in (it.box.centre for it in shapes)}


def _outside_tables(sheet: Sheet) -> list[Shape]:
    """A table's rules and shading are no picture, but a sign in one of its cells is."""
    tables = [grid.box for grid in sheet.grids]
    return [
        it
        for it in sheet.shapes
        if it.kind in ("image", "art") or not any(table.holds(it.box, 4) for table in tables)
    ]


def _serves_text(shape: Shape, prose: list[Box], lines: list[Box], paper: Box) -> bool:
    """A background, a band, the frame of a note, an underline, or a rule between columns."""
    box = shape.box.within(paper)
    if shape.kind == "rule":
        underlined = (it for it in lines if it.holds(box) and box.width > it.height)
        return any(underlined) or any(it.gap(box) < 3 for it in prose)
    if box.width > 0.98 * paper.width > 10 * box.height:
        return True
    if shape.kind != "image" and box.area > 0.85 * paper.area:
        return True
    covered = sum(box.within(it).area for it in prose)
    return covered > (_WRITTEN_OVER if shape.kind == "image" else 0.03) * box.area


def _touching(shapes: list[Shape]) -> list[_Group]:
    groups: list[_Group] = []
    for shape in sorted(shapes, key=lambda it: -it.box.area):
        if home := next((it for it in groups if it.box.holds(shape.box, 0)), None):
            home.shapes.append(shape)
            continue
        group = _Group(shape.box, [shape])
        crowded = len(groups) > _MOST_PARTS
        while near := [it for it in groups if crowded or it.box.gap(group.box) < _TOUCHING]:
            groups = [it for it in groups if it not in near]
            for other in near:
                other.absorb(group)
                group = other
        groups.append(group)
    return groups


def _gather(groups: list[_Group], obstacles: list[Box]) -> None:
    """Parts that stand near each other with no text between them are one picture."""
    count = 0
    while count != len(groups):
        count = len(groups)
        pairs = [it for it in combinations(groups, 2) if it[0].box.gap(it[1].box) < _PARTS_APART]
        for one, other in sorted(pairs, key=lambda it: it[0].box.gap(it[1].box)):
            if one in groups and other in groups and _belong_together(one, other, obstacles):
                one.absorb(other)
                groups.remove(other)


def _belong_together(one: _Group, other: _Group, obstacles: list[Box]) -> bool:
    if one.caption and other.caption:
        return False
    both = one.box.joined(other.box)
    crossed = (it for it in obstacles if both.gap(it) < -2)
    if any(min(one.box.gap(it), other.box.gap(it)) > -2 for it in crossed):
        return False
    photos = [
        group.box.width > _WIDEST_CLIP_ART and all(it.kind == "image" for it in group.shapes)
        for group in (one, other)
    ]
    if any(_is_lone_rule(it) and it.box.width > 0.98 * both.width for it in (one, other)):
        return False
    return bool(one.caption or other.caption) or not all(photos)


def _is_lone_rule(group: _Group) -> bool:
    return group.box.height < _TOUCHING


def _add_captions(groups: list[_Group], captions: list[Legend]) -> None:
    """A caption between two pictures goes with the side that leaves the fewest unmatched."""
    near = sorted(
        (
            (max(0, group.box.gap(caption.box)), group, caption)
            for group in groups
            for caption in captions
            if group.box.gap(caption.box) < _CAPTION_APART and min(group.box.gaps(caption.box)) < 0
        ),
        key=lambda it: it[0],
    )

    def paired(side: int) -> dict[_Group, tuple[float, Legend]]:
        pairs: dict[_Group, tuple[float, Legend]] = {}
        for gap, group, caption in sorted(near, key=lambda it: _side(it[1], it[2]) != side):
            if group not in pairs and all(caption is not it for _, it in pairs.values()):
                pairs[group] = gap + _CAPTION_APART * (_side(group, caption) != side), caption
        return pairs

    best = min(map(paired, (1, -1)), key=lambda it: (-len(it), sum(c for c, _ in it.values())))
    for group, (_, caption) in best.items():
        group.caption = caption


def _add_captions_in_line(groups: list[_Group], labels: list[Legend]) -> None:
    """Words under a picture, level with its neighbour's caption, are a caption too."""
    levels = [it.caption.box.top for it in groups if it.caption]
    for group in (it for it in groups if not it.caption and _is_large(it.box, _SMALLEST_DRAWING)):
        under = _unnumbered_caption(group.box, labels)
        if under and any(abs(under.box.top - level) < 3 for level in levels):
            group.caption = under
            labels.remove(under)


def _side(group: _Group, caption: Legend) -> int:
    """1 for a caption under the picture, -1 over it, and 0 beside it."""
    if group.box.gaps(caption.box)[0] > 0:
        return 0
    return 1 if caption.box.centre[1] > group.box.centre[1] else -1


def _is_large(box: Box, side: float = _SMALLEST_IMAGE) -> bool:
    return min(box.width, box.height) >= side


def _is_picture(group: _Group, labels: list[Legend], lines: list[Box]) -> bool:
    if not _is_large(group.box):
        return False
    if group.caption or any(it.kind == "image" and _is_large(it.box) for it in group.shapes):
        return True
    art = [it for it in group.shapes if it.kind == "art"]
    # The bars of a chart, as against the boxes of a form or the shading behind words.
    bars = [
        it
        for it in group.shapes
        if it.kind == "frame" and not it.hollow and _is_large(it.box, 6)
        if not any(it.box.gap(line) < 0 for line in lines)
    ]
    labelled = any(group.box.gap(it.box) < _LABEL_APART for it in labels)
    detailed = len(art) > 1 or (bool(art) and (labelled or len(group.shapes) > 1))
    charted = labelled and len({round(it.box.area) for it in bars}) >= 3
    return _is_large(group.box, _SMALLEST_DRAWING) and (detailed or charted)


def _is_logo(group: _Group, logo: Set[int]) -> bool:
    """The logo of the margins, drawn again in another size, as on the cover."""
    shared = logo & {it.signature for it in group.shapes if it.kind == "art"}
    return not group.caption and len(shared) >= max(3, 0.75 * len(logo))


def _add_labels(group: _Group, labels: list[Legend]) -> None:
    """Takes them out of `labels`, so that none serves two pictures."""
    drawing = group.box
    if not group.caption and (caption := _unnumbered_caption(drawing, labels)):
        group.caption = caption
        labels.remove(caption)
    pointers = [
        it.box for it in group.shapes if it.kind != "image" and it.box.area < drawing.area / 2
    ]
    # The title of an axis stands beyond its numbers.
    for _ in range(2):
        for label in [it for it in labels if _is_label_of(group.box, drawing, pointers, it)]:
            group.labels.append(label)
            labels.remove(label)
        group.box = Box.around([group.box, *(it.box for it in group.labels)])


def _unnumbered_caption(picture: Box, labels: list[Legend]) -> Legend | None:
    under = [
        it for it in labels if -2 < it.box.top - picture.bottom < 16 and picture.gaps(it.box)[0] < 0
    ]
    if len(under) != 1 or not 2 <= len(under[0].text.split()) <= 16:
        return None
    return under[0] if under[0].small or under[0].fragments[0].style.italic else None


def _is_label_of(reach: Box, drawing: Box, pointers: list[Box], label: Legend) -> bool:
    if drawing.has(label.box.centre):
        return True
    if reach.gap(label.box) > _LABEL_APART + label.fragments[0].style.size / 2:
        return False
    beside = drawing.gaps(label.box)[1] < 0
    if label.small or label.text.isdecimal():
        return beside or bool(pointers)
    # In the page's own type, a word over or under a picture is more often a heading or a step.
    plain = not label.fragments[0].style.bold and not label.text.endswith((".", ":"))
    return (beside or plain) and any(it.gap(label.box) < _LABEL_APART for it in pointers)


def _figure(group: _Group, legends: list[Legend], page: int) -> Figure:
    whole = group.box.joined(group.caption.box) if group.caption else group.box
    labels = sorted(group.labels, key=lambda it: (it.box.top // 6, it.box.left))
    return Figure(
        page=page,
        box=group.box,
        left=whole.left,
        right=whole.right,
        baseline=whole.top,
        plain=[it.kind for it in group.shapes] == ["image"] and not labels,
        caption=group.caption.lines if group.caption else [],
        labels=[it.lines for it in labels if _only_names(it)],
        notes=[it.lines for it in labels if not _only_names(it)],
        intruders=[
            it.box for it in legends if group.box.gap(it.box) < 3 and not group.box.holds(it.box)
        ],
    )


def _only_names(label: Legend) -> bool:
    """Such a label means nothing without its picture. Nor does a number on an axis."""
    text = label.text
    if not any(map(str.isalpha, text)):
        return True
    brief = len(text.split()) <= _MOST_WORDS_OF_A_NAME and not re.search(r"\d|[.!?]$", text)
    return brief and (label.small or len(text.split()) <= 2)
