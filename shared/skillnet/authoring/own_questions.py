"""What keeps an author's own statements and blanks fair to a learner. Pure."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from uuid import uuid4

from skillnet.base.errors import Invalid
from skillnet.base.text import figures, fold, has_phrase, in_digits, words
from skillnet.base.values import Language, Notice
from skillnet.courses.content import Fact, Question
from skillnet.exercises.items import BlanksKey, Item

_ORDINARY_WORD = Notice(
    code="blank_is_a_word",
    message="This blank is neither a figure nor a term that the manual defines, so a right answer "
    "in other words would be a miss. Ask it as a statement, or list every word that you accept.",
)
_MANUAL_DENIED = Notice(
    code="manual_marked_wrong",
    message="These are the manual's own words, but they are marked wrong. Check the answer.",
)

# Folded, and up to the verb of a definition, or from that of a naming.
_DEFINED = re.compile(
    r"(?P<before>[^.:\n]+?)(?::| means| is defined as| refers to| significa| se define como)"
    r"|(?:called|known as|se llaman?|se denominan?|se entiende por) (?P<after>[^.\n]+)"
)


def point_for(
    statement: Question, named: str | None, old: Question | None, others: Sequence[Question]
) -> str:
    """Unless its author names one, the point of its rule that reads most like it.

    Two statements that needlessly share a point only wait for different questions, while two that
    should share one and do not give each other away. So a new point is never guessed.
    """
    said = fold(statement.item.question)
    if any(other.is_statement and fold(other.item.question) == said for other in others):
        raise Invalid("statement_repeats", "The topic already has this statement.")
    if named and named != (old and old.point):
        return named
    kin = [it for it in (old, *others) if it and it.point and it.fact_id == statement.fact_id]
    nearest = max(kin, key=lambda other: _likeness(statement, other), default=None)
    return (nearest and nearest.point) or f"{statement.fact_id}.{uuid4().hex[:8]}"


def doubts_about(question: Question, fact: Fact, language: Language) -> tuple[Notice, ...]:
    """Doubts and no refusals: under a heading such as "Don't", the manual's words are wrong."""
    is_denied = question.is_statement and not question.is_right
    if is_denied and has_phrase(fact.quote, question.item.question):
        return (_MANUAL_DENIED,)
    return (_ORDINARY_WORD,) if asks_an_ordinary_word(question.item, fact, language) else ()


def asks_an_ordinary_word(item: Item, fact: Fact, language: Language) -> bool:
    if not isinstance(item.key, BlanksKey):
        return False
    terms = [found["before"] or found["after"] for found in _DEFINED.finditer(fold(fact.quote))]
    return not all(
        figures(in_digits(blank[0], language), language)
        or any(has_phrase(term, blank[0]) for term in terms)
        for blank in item.key.blanks
    )


def _likeness(one: Question, other: Question) -> float:
    return SequenceMatcher(a=words(one.item.question), b=words(other.item.question)).ratio()
