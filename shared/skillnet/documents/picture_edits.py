"""Which pictures changed between two versions. One that was only saved again is the same."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import NamedTuple

from skillnet.documents.edits import Edit
from skillnet.documents.sections import Excerpt, Picture, Section


class _Placed(NamedTuple):
    heading: str
    picture: Picture


def are_comparable(old: Excerpt, new: Excerpt) -> bool:
    return old.pictures_read and new.pictures_read


def picture_edits(old: Iterable[Section], new: Iterable[Section]) -> list[Edit]:
    """Their order counts: "right" and "wrong" may have changed places."""
    before, after = _placed(old), _placed(new)
    was, now = ([it.picture.identity for it in side] for side in (before, after))
    return [
        Edit(
            heading=(after[k:m] or before[i:j])[0].heading,
            spans=(),
            pictures_removed=tuple(it.picture for it in before[i:j]),
            pictures_added=tuple(it.picture for it in after[k:m]),
        )
        for tag, i, j, k, m in SequenceMatcher(None, was, now, False).get_opcodes()
        if tag != "equal"
    ]


def _placed(sections: Iterable[Section]) -> list[_Placed]:
    return [
        _Placed(section.heading, block.picture)
        for section in sections
        for block in section.blocks
        if block.picture
    ]
