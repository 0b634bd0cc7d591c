"""Segments: the texts that are translated, checked and approved together. Pure."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar
from uuid import UUID

from skillnet.courses.content import Question
from skillnet.courses.modules import Exercise
from skillnet.courses.translations import rewording
from skillnet.courses.translations.rewording import Say
from skillnet.exercises.items import Item

Part = TypeVar("Part")
SegmentKind = Literal["text", "question", "statements", "exercise"]

# A bare figure reads the same in every language, unless it has a separator.
_TO_TRANSLATE = re.compile(r"[^\W\d_]|\d[.,]\d")


@dataclass(frozen=True)
class Segment:
    kind: SegmentKind
    texts: tuple[str, ...]
    # What they are the texts of, where a translation must keep more than their figures.
    of: Item | Exercise | None = None

    @cached_property
    def id(self) -> UUID:
        """It changes with any word, and not with a key or the order of options."""
        shape = self.of.type if isinstance(self.of, Exercise) else self.kind
        named = json.dumps([shape, *sorted(self.texts)])
        return UUID(bytes=hashlib.sha256(named.encode()).digest()[:16])


def one_line(text: str) -> str:
    return " ".join(text.split())


def prose(reword: Callable[[Part, Say], object], part: Part) -> list[Segment]:
    """One for each of its texts."""
    return texts(_texts_in(reword, part))


def texts(each: Iterable[str]) -> list[Segment]:
    return [Segment("text", (text,)) for text in _worded(each)]


def question(item: Item) -> Segment:
    return Segment("question", _texts_in(rewording.question, item), item)


def statements(bank: Sequence[Question], point: str | None) -> Segment:
    """The right ones with their wrong twins, which differ in little and must go on differing."""
    return Segment("statements", _worded(it.item.question for it in bank if it.point == point))


def exercise(original: Exercise) -> Segment:
    """Its title is listed without it, and so is a segment of its own."""
    said = _texts_in(rewording.strings, [original.content, original.solution])
    return Segment("exercise", said, original)


def _texts_in(reword: Callable[[Part, Say], object], part: Part) -> tuple[str, ...]:
    heard: list[str] = []

    def hear(text: str) -> str:
        heard.append(text)
        return text

    reword(part, hear)
    return _worded(heard)


def _worded(each: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(one_line(text) for text in each if _TO_TRANSLATE.search(text)))
