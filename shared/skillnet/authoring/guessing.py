"""What someone would score on the multiple-choice questions without knowing the subject."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from skillnet.base.text import words
from skillnet.base.values import Notice, Value
from skillnet.exercises.items import ChoiceKey, Item

MOST_TELLING = 0.30
MOST_GUESSED = 0.35

Tell = Literal["longest", "shortest"]


class Guessability(Value):
    """Shares from 0 to 1. Blind guessing scores 0.25."""

    questions: int = 0
    # The expected score of each guesser, who picks at random among options that tie.
    longest: float = 0
    shortest: float = 0
    # In the stored order. Learners get the options shuffled, so it is never a cause for warning.
    fixed_position: float = 0
    shared_words: float = 0
    # How often the right option is longer, or shorter, than every other.
    strictly_longest: float = 0
    strictly_shortest: float = 0
    warnings: tuple[Notice, ...] = ()


def guessability(items: Sequence[Item]) -> Guessability:
    tests = [item for item in items if item.item_type == "test"]
    if not tests:
        return Guessability()

    def score(appeal: Callable[[Item, str], int]) -> float:
        return sum(_chance(item, appeal) for item in tests) / len(tests)

    tells = Counter(length_tell(item) for item in tests)
    scores = Guessability(
        questions=len(tests),
        longest=score(lambda _, option: len(option)),
        shortest=score(lambda _, option: -len(option)),
        fixed_position=max(Counter(map(right_index, tests)).values()) / len(tests),
        shared_words=score(lambda item, option: len({*words(option)} & {*words(item.question)})),
        strictly_longest=tells["longest"] / len(tests),
        strictly_shortest=tells["shortest"] / len(tests),
    )
    return scores.but(warnings=(*length_warnings(scores), *_guesser_warnings(scores)))


def length_tell(item: Item) -> Tell | None:
    """Whether length alone singles out the right option of a multiple-choice question."""
    if not isinstance(item.key, ChoiceKey):
        return None
    lengths = [len(option) for option in item.options]
    right = lengths.pop(item.key.correct)
    if all(right > length for length in lengths):
        return "longest"
    return "shortest" if all(right < length for length in lengths) else None


def right_index(item: Item) -> int:
    if not isinstance(item.key, ChoiceKey):
        raise TypeError("Only a multiple-choice question has a right option.")
    return item.key.correct


def length_warnings(scores: Guessability) -> Iterator[Notice]:
    shares = {"longest": scores.strictly_longest, "shortest": scores.strictly_shortest}
    for tell, share in shares.items():
        if share > MOST_TELLING:
            yield _warning(
                f"right_option_often_{tell}",
                f"The right option is the {tell} in {share:.0%} of the multiple-choice questions",
                share,
                MOST_TELLING,
            )


def _guesser_warnings(scores: Guessability) -> Iterator[Notice]:
    guessers = [
        ("shared_words", "the option that most echoes the question", scores.shared_words),
    ]
    # Past the stricter limit, the warning on length has already said this.
    if scores.strictly_longest <= MOST_TELLING:
        guessers.append(("longest", "the longest option", scores.longest))
    if scores.strictly_shortest <= MOST_TELLING:
        guessers.append(("shortest", "the shortest option", scores.shortest))
    for name, pick, score in guessers:
        if round(score, 9) > MOST_GUESSED:
            finding = f"Always picking {pick} scores {score:.0%}"
            yield _warning(f"guessable_by_{name}", finding, score, MOST_GUESSED)


def _warning(code: str, finding: str, share: float, limit: float) -> Notice:
    return Notice(
        code=code,
        message=f"{finding}; the limit is {limit:.0%}.",
        params={"percent": round(share * 100), "limit": round(limit * 100)},
    )


def _chance(item: Item, appeal: Callable[[Item, str], int]) -> float:
    appeals = [appeal(item, option) for option in item.options]
    best = max(appeals)
    return 1 / appeals.count(best) if appeals[right_index(item)] == best else 0
