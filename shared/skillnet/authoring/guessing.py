"""What a guesser and a copier would score on a course, and the questions that give way to them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import fsum
from typing import Literal, NamedTuple, Self

from skillnet.authoring.tricks import ON_OPTIONS, ON_STATEMENTS, Appeal, Copier, Mark
from skillnet.base.values import Notice, Value
from skillnet.courses.content import Pack, Question
from skillnet.courses.revisions import Revision
from skillnet.exercises.items import ChoiceKey, Item

MOST_TELLING = 0.30
MOST_GUESSED = 0.35
MOST_JUDGED = 0.60
# With fewer, luck alone would often pass the limit.
_ENOUGH_STATEMENTS = 12
_ENOUGH_WINS = 2

Tell = Literal["longest", "shortest"]

_PICKS = {
    "longest": "the longest option",
    "shortest": "the shortest option",
    "middle": "an option of middling length",
    "shared_words": "the option that most echoes the question",
    "absolutes": "an option without “never”, “always” or “only”",
    "negation": "an option without a “not”",
    "copier": "the option most like the lesson's words",
}
_CUES = {
    "length": "length",
    "absolutes": "“never”, “always” and “only”",
    "negation": "the word “not”",
    "leniency": "permissions and exceptions",
    "copier": "likeness to the lesson's words",
}


class Bank(NamedTuple):
    """One topic's questions."""

    questions: Sequence[Question]
    # What the copier may search. With none, it is not played.
    lesson: str = ""
    # Written from the source: the copier is expected to win, so it is not played either.
    recall: bool = False

    @classmethod
    def of(cls, revision: Revision) -> Self:
        asked = revision.questions if revision.proof == "check" else ()
        return cls(asked, lesson_text(revision.pack), recall=revision.origin == "source")


def lesson_text(pack: Pack) -> str:
    """Every lesson shows its topic's rules, and leads to their quotes."""
    return "\n".join(f"{fact.text}\n{fact.quote}" for fact in pack.facts)


class StatementScores(Value):
    """Shares from 0.5, which is blind guessing, to 1. A cue counts whichever way it points."""

    count: int = 0
    length: float = 0
    absolutes: float = 0
    negation: float = 0
    leniency: float = 0
    # None where the copier was not played.
    copier: float | None = None


class Guessability(Value):
    """Shares from 0 to 1. On four options, blind guessing scores 0.25."""

    questions: int = 0
    # The expected score of each guesser, who picks at random among options that tie.
    longest: float = 0
    shortest: float = 0
    middle: float = 0
    shared_words: float = 0
    absolutes: float = 0
    negation: float = 0
    # None where the copier was not played.
    copier: float | None = None
    # In the stored order. Learners get the options shuffled, so it is never a cause for warning.
    fixed_position: float = 0
    # How often the right option is longer, or shorter, than every other.
    strictly_longest: float = 0
    strictly_shortest: float = 0
    statements: StatementScores = StatementScores()
    # Topics whose questions are in the manual's own words, and so test recall.
    recall_topics: int = 0
    warnings: tuple[Notice, ...] = ()


class _Judged(NamedTuple):
    """A statement, as one trick sees it."""

    place: int
    right: bool
    marked: bool
    # The server picks a point and a side, and then one of the statements there.
    weight: float


def guessability(*banks: Bank) -> Guessability:
    chances: dict[str, list[float]] = {}
    judged: dict[str, list[_Judged]] = {}
    for bank in banks:
        for name, appeal in _appeals(bank).items():
            for item in _choices(bank).values():
                chances.setdefault(name, []).append(_chance(item, appeal))
        for name, mark in _marks(bank).items():
            judged.setdefault(name, []).extend(_judged(bank, mark))
    tests = [item for bank in banks for item in _choices(bank).values()]
    tells = Counter(length_tell(item) for item in tests)
    positions = Counter(map(right_index, tests))
    picked = {name: fsum(each) / len(each) for name, each in chances.items()}
    cued = {name: _accuracy(each) for name, each in judged.items() if each}
    scores = Guessability(
        questions=len(tests),
        fixed_position=max(positions.values(), default=0) / (len(tests) or 1),
        strictly_longest=tells["longest"] / (len(tests) or 1),
        strictly_shortest=tells["shortest"] / (len(tests) or 1),
        statements=StatementScores(count=len(judged.get("length", ()))).but(**cued),
        recall_topics=sum(bank.recall and bool(bank.questions) for bank in banks),
    ).but(**picked)
    warnings = [*length_warnings(scores), *_guesser_warnings(scores, picked)]
    for name, each in judged.items():
        if _pays(each):
            finding = f"Judging statements by {_CUES[name]} scores {cued[name]:.0%}"
            warnings.append(_warning(f"judged_by_{name}", finding, cued[name], MOST_JUDGED))
    return scores.but(warnings=tuple(warnings))


def flags(bank: Bank) -> list[tuple[Notice, ...]]:
    """For each question in turn, the tricks that pay on this topic and that it gives way to."""
    found: list[list[Notice]] = [[] for _ in bank.questions]
    for name, appeal in _appeals(bank).items():
        chances = {place: _chance(item, appeal) for place, item in _choices(bank).items()}
        won = [place for place, chance in chances.items() if chance == 1]
        if len(won) >= _ENOUGH_WINS and fsum(chances.values()) / len(chances) > MOST_GUESSED:
            message = f"Picking {_PICKS[name]} answers this."
            for place in won:
                found[place].append(Notice(code=f"guessed_by_{name}", message=message))
    for name, mark in _marks(bank).items():
        judged = _judged(bank, mark)
        if _pays(judged):
            message = f"This can be judged by {_CUES[name]} alone."
            for each in _surplus(judged):
                found[each.place].append(Notice(code=f"given_away_by_{name}", message=message))
    return [tuple(each) for each in found]


def flagged(bank: Bank) -> tuple[Question, ...]:
    """The questions with these flags, in place of any from an earlier play."""
    own = ("guessed_by_", "given_away_by_")
    return tuple(
        question.but(flags=(*(f for f in question.flags if not f.code.startswith(own)), *found))
        for question, found in zip(bank.questions, flags(bank), strict=True)
    )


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


def _guesser_warnings(scores: Guessability, picked: dict[str, float]) -> Iterator[Notice]:
    strictly = {"longest": scores.strictly_longest, "shortest": scores.strictly_shortest}
    for name, score in picked.items():
        # Past the stricter limit, the warning on length has already said this.
        if round(score, 9) > MOST_GUESSED and strictly.get(name, 0) <= MOST_TELLING:
            finding = f"Always picking {_PICKS[name]} scores {score:.0%}"
            yield _warning(f"guessable_by_{name}", finding, score, MOST_GUESSED)


def _warning(code: str, finding: str, share: float, limit: float) -> Notice:
    return Notice(
        code=code,
        message=f"{finding}; the limit is {limit:.0%}.",
        params={"percent": round(share * 100), "limit": round(limit * 100)},
    )


def _appeals(bank: Bank) -> dict[str, Appeal]:
    copies = bank.lesson and not bank.recall
    return ON_OPTIONS | ({"copier": Copier(bank.lesson).appeal} if copies else {})


def _marks(bank: Bank) -> dict[str, Mark]:
    copies = bank.lesson and not bank.recall
    return ON_STATEMENTS | ({"copier": Copier(bank.lesson).mark} if copies else {})


def _choices(bank: Bank) -> dict[int, Item]:
    return {at: q.item for at, q in enumerate(bank.questions) if q.item.item_type == "test"}


def _chance(item: Item, appeal: Appeal) -> float:
    appeals = list(appeal(item))
    best = max(appeals)
    return 1 / appeals.count(best) if appeals[right_index(item)] == best else 0


def _judged(bank: Bank, mark: Mark) -> list[_Judged]:
    statements = {at: q for at, q in enumerate(bank.questions) if q.is_statement}
    if not statements:
        return []
    sides = Counter((q.point, q.item.key) for q in statements.values())
    marks = mark([q.item.question for q in statements.values()])
    return [
        _Judged(at, bool(right_index(q.item)), marked, 1 / sides[q.point, q.item.key])
        for (at, q), marked in zip(statements.items(), marks, strict=True)
    ]


def _lean(judged: Sequence[_Judged]) -> float:
    """How much more often right statements are marked than wrong ones, from -1 to 1."""
    sides = [[each for each in judged if each.right is side] for side in (True, False)]
    if not all(sides):
        return 0
    right, wrong = (
        fsum(each.weight for each in side if each.marked) / fsum(each.weight for each in side)
        for side in sides
    )
    return right - wrong


def _accuracy(judged: Sequence[_Judged]) -> float:
    return (1 + abs(_lean(judged))) / 2


def _pays(judged: Sequence[_Judged]) -> bool:
    return len(judged) >= _ENOUGH_STATEMENTS and round(_accuracy(judged), 9) > MOST_JUDGED


def _surplus(judged: Sequence[_Judged]) -> list[_Judged]:
    """The marked statements on the side that has too many, less as many as the other side has."""
    side = _lean(judged) > 0
    marked = [each for each in judged if each.marked]
    crowded = [each for each in marked if each.right is side]
    return crowded[min(len(marked) - len(crowded), len(crowded) - 1) :]
