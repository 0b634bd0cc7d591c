"""A lesson as a tree of blocks. It cannot hold state, a query, an action or an answer key."""

import re
from collections.abc import Callable, Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from skillnet.base.values import Value
from skillnet.exercises.items import ItemType
from skillnet.learning.lessons.language.kit import BloomLevel, ChartKind, Gap, Tone, Variant

_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# Postgres stores neither a NUL nor half a surrogate pair.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", _LINE_BREAK.sub("\n", text))


Text = Annotated[str, BeforeValidator(printable)]


class Stack(Value):
    type: Literal["Stack"] = "Stack"
    children: tuple["Block", ...]
    gap: Gap = "md"


class TextContent(Value):
    type: Literal["TextContent"] = "TextContent"
    text: Text
    variant: Variant = "body"


class Card(Value):
    type: Literal["Card"] = "Card"
    title: Text
    children: tuple["Block", ...]


class Callout(Value):
    type: Literal["Callout"] = "Callout"
    tone: Tone
    text: Text


class StepSequence(Value):
    type: Literal["StepSequence"] = "StepSequence"
    title: Text
    steps: tuple[Text, ...]


class Table(Value):
    type: Literal["Table"] = "Table"
    headers: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]


class CodeBlock(Value):
    type: Literal["CodeBlock"] = "CodeBlock"
    language: Text
    code: Text


class Chart(Value):
    type: Literal["Chart"] = "Chart"
    kind: ChartKind
    title: Text
    labels: tuple[Text, ...]
    values: tuple[int | float, ...]


class QuizItem(Value):
    type: Literal["QuizItem"] = "QuizItem"
    item_id: Text
    item_type: ItemType
    bloom_level: BloomLevel
    question: Text
    options: tuple[Text, ...] = ()


class Markdown(Value):
    type: Literal["Markdown"] = "Markdown"
    content: Text


Container = Stack | Card
Leaf = TextContent | Callout | StepSequence | Table | CodeBlock | Chart | QuizItem | Markdown
Block = Annotated[Container | Leaf, Field(discriminator="type")]


def walk(block: Block) -> Iterator[Block]:
    """The block and all under it, in reading order."""
    yield block
    if isinstance(block, Container):
        for child in block.children:
            yield from walk(child)


def quizzes(block: Block) -> list[QuizItem]:
    return [found for found in walk(block) if isinstance(found, QuizItem)]


def with_quizzes(root: Container, change: Callable[[QuizItem], QuizItem]) -> Container:
    def changed(block: Block) -> Block:
        if isinstance(block, Container):
            return with_quizzes(block, change)
        return change(block) if isinstance(block, QuizItem) else block

    return root.but(children=tuple(map(changed, root.children)))


def shown_text(block: Block) -> str:
    return "\n".join(text for found in walk(block) for text in texts(found))


def texts(block: Block) -> tuple[str, ...]:
    """What the block itself shows, without its children."""
    match block:
        case TextContent(text=text) | Callout(text=text) | Card(title=text):
            return (text,)
        case Markdown(content=text) | CodeBlock(code=text):
            return (text,)
        case StepSequence():
            return (block.title, *block.steps)
        case Table():
            return (*block.headers, *(cell for row in block.rows for cell in row))
        case Chart():
            return (block.title, *block.labels)
        case QuizItem():
            return (block.question, *block.options)
        case Stack():
            return ()
