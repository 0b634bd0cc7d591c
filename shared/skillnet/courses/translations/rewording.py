"""Each part of a course with its words replaced, and nothing else. Pure.

One function lists a part's texts and translates it, so the two cannot disagree. Keys, the order of
options and the shape of a page never pass through `say`.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

from skillnet.base.text import sentences
from skillnet.courses.content import Fact, Pack, Topic
from skillnet.courses.modules import Exercise
from skillnet.documents.sections import Block, Section
from skillnet.exercises.items import BlanksKey
from skillnet.exercises.sorting import Asked

Say = Callable[[str], str]

_CELL = " | "
_MARKDOWN_CELL = re.compile(r"(?<!\\)\|")
_MARKER = re.compile(r"^\s*(?:(?:[-*+]|\d+[.)]|#+) +|> ?)*")
_FENCE = re.compile(r"\s*(?:```|~~~)")
_PICTURE_ALONE = re.compile(r"!\[\]\(picture:\w+\)")
_DIGIT = re.compile(r"\d")
_NOT_WORDS = ("picture", "allowed_formats")


def passage(text: str, say: Say) -> str:
    """The manual's words, a sentence or a cell at a time: a changed rule then stands alone."""
    return "\n".join(
        _CELL.join(" ".join(map(say, sentences(cell))) for cell in line.split(_CELL))
        for line in text.split("\n")
    )


def block(original: Block, say: Say) -> Block:
    if original.kind == "code":
        return original
    rows = tuple(tuple(passage(cell, say) for cell in row) for row in original.rows)
    return original.but(text=passage(original.text, say), rows=rows)


def section(original: Section, say: Say) -> Section:
    """Its path stays, since rules name their section by it."""
    heading = say(original.heading)
    return original.but(heading=heading, blocks=tuple(block(it, say) for it in original.blocks))


def teaching(original: tuple[Topic, Pack], say: Say) -> tuple[Topic, Pack]:
    """All that a lesson is written from."""
    topic, pack = original
    topic = topic.but(
        title=say(topic.title),
        summary=say(topic.summary),
        outcome=say(topic.outcome),
        sections=tuple(section(it, say) for it in topic.sections),
    )
    return topic, pack.but(facts=tuple(_rule(it, topic.title, say) for it in pack.facts))


def _rule(fact: Fact, about: str, say: Say) -> Fact:
    quote = passage(fact.quote, say)
    return fact.but(quote=quote, text=quote, topic=about)


def question(item: Asked, say: Say) -> Asked:
    """A blank still takes the manual's own word, but no figure that is written the manual's way."""
    item = item.but(question=say(item.question), options=tuple(map(say, item.options)))
    if not isinstance(item.key, BlanksKey):
        return item
    blanks = tuple(
        tuple(dict.fromkeys([*map(say, blank), *(it for it in blank if not _DIGIT.search(it))]))
        for blank in item.key.blanks
    )
    return item.but(key=BlanksKey(blanks=blanks))


def exercise(original: Exercise, say: Say) -> Exercise:
    """A key that repeats an option is the same text, and so gets the same translation."""
    return original.but(
        title=say(original.title),
        content=strings(original.content, say),
        solution=strings(original.solution, say),
    )


def strings(value: Any, say: Say) -> Any:
    """Of some JSON. The names of its fields are ids."""
    if isinstance(value, dict):
        return {name: it if name in _NOT_WORDS else strings(it, say) for name, it in value.items()}
    if isinstance(value, list | tuple):
        return [strings(it, say) for it in value]
    if isinstance(value, str):
        return "\n".join(map(say, value.split("\n")))
    return value


def markdown(text: str, say: Say) -> str:
    """A paragraph, a heading, an item or a cell at a time. Listings stay as they are."""
    return "\n".join(
        marker + (words if _PICTURE_ALONE.fullmatch(words) else _line(words, say))
        for marker, words in _unwrapped(text)
    ).strip("\n")


def _line(words: str, say: Say) -> str:
    if not words.startswith("|"):
        return say(words)
    cells = (say(cell.strip()) for cell in _MARKDOWN_CELL.split(words))
    return _CELL.join(_MARKDOWN_CELL.sub(r"\\|", cell) for cell in cells).strip()


def _unwrapped(text: str) -> Iterator[tuple[str, str]]:
    """Each line's markers and its words, with the lines that only continue it."""
    marker, words, fenced = "", "", False
    for line in text.splitlines():
        at_fence = bool(_FENCE.match(line))
        opening = line if fenced or at_fence else _MARKER.findall(line)[0]
        fenced ^= at_fence
        rest = line[len(opening) :].rstrip()
        stands_alone = "#" in marker or words.startswith("|") or rest.startswith("|")
        if words and rest.strip("=-") and not opening.strip() and not stands_alone:
            words += f" {rest}"
            continue
        yield marker, words
        marker, words = opening, rest
    yield marker, words
