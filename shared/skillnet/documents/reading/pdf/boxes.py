"""Rectangles on a page, in points from its top left as it is read."""

from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def through(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return max(0, self.width) * max(0, self.height)

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def has(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def holds(self, other: "Box", slack: float = 1.5) -> bool:
        return (
            self.left - slack <= other.left
            and self.top - slack <= other.top
            and other.right <= self.right + slack
            and other.bottom <= self.bottom + slack
        )

    def gaps(self, other: "Box") -> tuple[float, float]:
        """The space between the two, across and down. It is negative where they overlap."""
        return (
            max(self.left - other.right, other.left - self.right),
            max(self.top - other.bottom, other.top - self.bottom),
        )

    def gap(self, other: "Box") -> float:
        return max(self.gaps(other))

    def joined(self, other: "Box") -> "Box":
        (a, b, c, d), (e, f, g, h) = self, other
        return Box(a if a < e else e, b if b < f else f, c if c > g else g, d if d > h else h)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def within(self, other: "Box") -> "Box":
        """What the two share. It has a negative side if they share nothing."""
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))


class Upright(NamedTuple):
    """Takes pdfium's coordinates to ours, in which most of the page's text runs left to right."""

    # How many quarter turns clockwise that takes.
    turns: int

    def point(self, x: float, y: float) -> Point:
        return ((x, -y), (y, x), (-x, y), (-y, -x))[self.turns]

    def box(self, left: float, bottom: float, right: float, top: float) -> Box:
        (x0, y0), (x1, y1) = self.point(left, top), self.point(right, bottom)
        return Box(x0, y0, x1, y1) if x0 <= x1 and y0 <= y1 else Box.through([(x0, y0), (x1, y1)])
