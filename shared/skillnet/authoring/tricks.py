"""How someone who knows nothing of the subject picks an option, or judges a statement."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import median

from skillnet.base.text import fold, sentences, words
from skillnet.exercises.items import BLANK_PATTERN, Item

# Over folded text, in both languages. The pattern of a whole word keeps "note" and "solos" out.
_ABSOLUTE = re.compile(r"\b(?:never|always|only|nunca|jamas|siempre|solo|solamente|unicamente)\b")
_NEGATION = re.compile(r"\b(?:not|no|never|cannot|nunca|jamas|ningun[ao]?)\b|n't\b")
# A permission, or a way out of a duty.
_LENIENT = re.compile(
    r"\b(?:unless|except|excluding|optional\w*|but (?:only|not)|only (?:some|part\w*|one)"
    r"|even un\w+ed|no need|(?:need|do|does) not (?:have to|require)|need not|not required"
    r"|(?:may|can)(?! not| never| only|'t)|(?<!not )(?:allowed|permitted)"
    r"|salvo|excepto|excluid\w+|opcional\w*|pero (?:solo|no)|solo (?:en )?(?:algun\w*|parte)"
    r"|tiene[ns]? por que|no es necesario|(?<!no )(?<!no se )(?:puede[ns]?|esta permitid\w+))\b"
)

# How much each option of a question appeals. The guesser picks at random among the best.
Appeal = Callable[[Item], Sequence[float]]
# Which of a topic's statements stand out. The guesser calls those right, or else all wrong.
Mark = Callable[[Sequence[str]], Sequence[bool]]


@lru_cache(maxsize=1024)
def is_absolute(text: str) -> bool:
    return bool(_ABSOLUTE.search(fold(text)))


@lru_cache(maxsize=1024)
def is_negative(text: str) -> bool:
    return bool(_NEGATION.search(fold(text)))


@lru_cache(maxsize=1024)
def is_lenient(text: str) -> bool:
    return bool(_LENIENT.search(fold(text)))


def _middle(item: Item) -> list[float]:
    lengths = [len(option) for option in item.options]
    return [min(lengths) < length < max(lengths) for length in lengths]


def _above_median(values: Sequence[float]) -> list[bool]:
    """Ties go to whichever side leaves the halves more even."""
    middle = median(values)
    splits = ([value > middle for value in values], [value >= middle for value in values])
    return min(splits, key=lambda split: abs(2 * sum(split) - len(split)))


ON_OPTIONS: dict[str, Appeal] = {
    "longest": lambda item: [len(option) for option in item.options],
    "shortest": lambda item: [-len(option) for option in item.options],
    "middle": _middle,
    "shared_words": lambda item: [
        len({*words(option)} & {*words(item.question)}) for option in item.options
    ],
    "absolutes": lambda item: [not is_absolute(option) for option in item.options],
    "negation": lambda item: [not is_negative(option) for option in item.options],
}
ON_STATEMENTS: dict[str, Mark] = {
    "length": lambda texts: _above_median([len(text) for text in texts]),
    "absolutes": lambda texts: [is_absolute(text) for text in texts],
    "negation": lambda texts: [is_negative(text) for text in texts],
    "leniency": lambda texts: [is_lenient(text) for text in texts],
}


class Copier:
    """Searches the lesson for each text's words, and understands none of them."""

    def __init__(self, lesson: str) -> None:
        self._passages = [_grams(sentence) for sentence in sentences(lesson)] or [set()]

    def appeal(self, item: Item) -> list[float]:
        return [self._fit(item.question, option) for option in item.options]

    def mark(self, texts: Sequence[str]) -> list[bool]:
        return _above_median([self.likeness(text) for text in texts])

    def likeness(self, text: str) -> float:
        """The share of its words and pairs of words that one sentence of the lesson holds."""
        return self._fit("", text)

    def _fit(self, stem: str, option: str) -> float:
        filled, blanks = BLANK_PATTERN.subn(lambda _: option, stem)
        own = _grams(filled if blanks else option)
        sought = own | _grams(stem)
        passage = max(self._passages, key=lambda each: len(each & sought))
        return len(own & passage) / (len(own) or 1)


def _grams(text: str) -> set[str]:
    spelled = words(text)
    return {*spelled, *map(" ".join, pairwise(spelled))}
