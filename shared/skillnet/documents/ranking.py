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
    # Too far in meaning to be the answer, most likely, but worth a look.
    FAR = 1
    # It has some of the words, and there is nothing else to go by.
    UNSURE = 2
    SURE = 3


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
_FAR_MEANING = 0.12
_SURE_MEANING = 0.24
_SURE_WORDS = 0.5
_ALL_THE_WORDS = 0.99


def judged(found: Measured, weights: Weights) -> Hit:
    meaning = _meaning(found)
    if meaning is None:
        weights, meaning = BY_WORDS, 0.0
    by_words = weights == BY_WORDS or found.words >= _ALL_THE_WORDS
    match = _match_of_words(found.words) if by_words else _match_of_meaning(meaning)
    score = weights.meaning * meaning + weights.words * found.words
    return Hit(Passage(**dict(found)), score, match)


def _match_of_meaning(meaning: float) -> Match:
    if meaning >= _SURE_MEANING:
        return Match.SURE
    return Match.FAR if meaning >= _FAR_MEANING else Match.NONE


def _match_of_words(words: float) -> Match:
    """Never far: everyday questions share as few words with their answers as other ones do."""
    if words >= _SURE_WORDS:
        return Match.SURE
    return Match.UNSURE if words else Match.NONE


def _meaning(found: Measured) -> float | None:
    """From 0 for the usual passage to 1, as each model's cosines have a range of their own."""
    if found.whole is None:
        return None
    nearness = (found.whole + (found.best_sentence or found.whole)) / 2
    return (nearness - found.usual) / (1 - found.usual)
