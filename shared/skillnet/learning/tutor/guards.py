"""What keeps the tutor from being an answer oracle, or a free way to a model."""

from collections.abc import Sequence
from functools import lru_cache
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import Invalid
from skillnet.base.text import has_phrase, words
from skillnet.documents.pictures.marks import as_captions
from skillnet.exercises.sorting import Asked
from skillnet.learning.lessons.language import backend, markup
from skillnet.learning.lessons.language.tree import QuizItem, texts, walk
from skillnet.learning.tutor import tutor_sql

_QUOTED_SHARE = 0.6


def require_from_lesson(seen: Sequence[tuple[str, str]], context: str) -> None:
    wanted = letters(context)
    if not wanted or not any(wanted in block for lesson in seen for block in _letters_of(*lesson)):
        raise Invalid("context_not_served", "Only words of your own lesson can be explained.")


def refuse_open_question(tx: Tx, user_id: UUID, message: str) -> None:
    if any(_quotes(message, item) for item in tutor_sql.open_questions(tx, user_id)):
        raise Invalid(
            "quotes_open_question",
            "The tutor cannot help with a question that you still have to answer.",
        )


def letters(text: str) -> str:
    """What survives a browser's drawing of a block, and its cutting of it in mid-word."""
    return "".join(words(text))


def prose_of(dialect: str, program: str) -> list[str]:
    """The text of each block, without the questions."""
    root = backend(dialect).parse(program, by_server=True)
    blocks = (block for block in walk(root) if not isinstance(block, QuizItem))
    return [text for block in blocks if (text := as_captions("\n".join(texts(block))))]


@lru_cache(maxsize=64)
def _letters_of(dialect: str, program: str) -> tuple[str, ...]:
    blocks = prose_of(dialect, program)
    return tuple(letters(_without_addresses(text)) for text in blocks)


def _without_addresses(text: str) -> str:
    for address in markup.links(text):
        text = text.replace(f"]({address})", "]")
    return text


def _quotes(message: str, item: Asked) -> bool:
    asked = _triples(item.question)
    if asked and len(asked & _triples(message)) >= _QUOTED_SHARE * len(asked):
        return True
    return sum(has_phrase(message, option) for option in item.options) >= 3


def _triples(text: str) -> set[tuple[str, ...]]:
    found = words(text)
    return set(zip(found, found[1:], found[2:], strict=False))
