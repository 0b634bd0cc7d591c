"""How well a passage answers a question, from its nearness in meaning and in words. Pure."""

from enum import IntEnum
from typing import NamedTuple
from uuid import UUID

from skillnet.base.values import Language, Value


class Passage(Value):
    """A paragraph, a list or a table."""

    document_id: UUID
    filename: str
    language: Language
    position: int
    section: str
    # None until a manual of an earlier release has been cut again.
    block: int | None
    page: int | None
    text: str


class Measured(Passage):
    # Cosines with the question: of the passage, of its best sentence, and of the usual passage.
    whole: float | None
    best_sentence: float | None
    usual: float
    # The share of the question's word stems that it holds, with rare ones counting for more.
    words: float


class Match(IntEnum):
    NONE = 0
    UNSURE = 1
    SURE = 2


class Hit(NamedTuple):
    passage: Passage
    score: float
    match: Match


class Weights(NamedTuple):
    meaning: float
    words: float


# The figures here were chosen on tests/tutor/questions/tuning-*.json.
BY_MEANING = Weights(meaning=1, words=0.17)
# A model that does not know the manual's language still sees that two words look alike.
BY_WORDS = Weights(meaning=0.45, words=0.8)
# The least for an unsure match, and for a sure one.
_LEAST_MEANING = (0.19, 0.33)
_LEAST_WORDS = (0.18, 0.5)
_ALL_THE_WORDS = 0.99


def judged(found: Measured, weights: Weights) -> Hit:
    meaning = _meaning(found)
    if meaning is None:
        weights, meaning = BY_WORDS, 0.0
    if weights == BY_WORDS or found.words >= _ALL_THE_WORDS:
        match = sum(found.words >= least for least in _LEAST_WORDS)
    else:
        match = sum(meaning >= least for least in _LEAST_MEANING)
    score = weights.meaning * meaning + weights.words * found.words
    return Hit(Passage(**dict(found)), score, Match(match))


def _meaning(found: Measured) -> float | None:
    """From 0 for the usual passage to 1, as each model's cosines have a range of their own."""
    if found.whole is None:
        return None
    nearness = (found.whole + (found.best_sentence or found.whole)) / 2
    return (nearness - found.usual) / (1 - found.usual)
