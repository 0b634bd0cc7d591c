"""The pictures that are made from one logo."""

from typing import Literal, NamedTuple

Shape = Literal["logo", "icon-180", "icon-192", "icon-512", "maskable-512"]


class Icon(NamedTuple):
    side: int
    # The share of the side that the logo's diagonal may take. A launcher cuts a maskable icon
    # down to a circle of four fifths, and only rounds the corners of the others.
    reach: float


ICONS: dict[Shape, Icon] = {
    "icon-180": Icon(180, 1.15),
    "icon-192": Icon(192, 1.15),
    "icon-512": Icon(512, 1.15),
    "maskable-512": Icon(512, 0.8),
}
