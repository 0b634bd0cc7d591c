"""When a rule is asked again, by FSRS, and which of those that are due comes first. Pure."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time

from fsrs import Card, Rating, Scheduler, State

from skillnet.base.values import Value

A_DAY = 3
LONGEST_GAP_DAYS = 180
# Every so many questions, one goes to the rule that has waited longest. Someone who often misses
# would otherwise be asked the same few rules for ever.
_LONGEST_WAITING_EVERY = 3

# Whole days only: its steps of minutes would ask a missed rule again while it is on the screen.
_FSRS = Scheduler(
    learning_steps=(),
    relearning_steps=(),
    maximum_interval=LONGEST_GAP_DAYS,
    enable_fuzzing=False,
)


class Memory(Value):
    """How well one person holds one rule."""

    stability: float
    difficulty: float
    # The last time that they were asked.
    missed: bool
    answered_on: date
    due_on: date
    # With none, all that is known comes from the course.
    refreshers: int


class CourseAnswers(Value):
    """What a person answered on one rule in a course, taken together."""

    missed: bool
    last_on: date


# By the rule's key, in the course's order. None for a rule that the person was never asked.
Memories = Mapping[str, Memory | None]


def after_course(memory: Memory | None, answers: CourseAnswers | None) -> Memory | None:
    """The course counts as one review, as does a renewal since the last refresher."""
    if answers is None or (memory and answers.last_on <= memory.answered_on):
        return memory
    return _reviewed(memory, not answers.missed, answers.last_on)


def after_refresher(memory: Memory | None, passed: bool, today: date) -> Memory:
    reviewed = _reviewed(memory, passed, today)
    return reviewed.but(refreshers=reviewed.refreshers + 1)


def due(memories: Memories, today: date) -> list[str]:
    """The next to be asked comes first."""
    so_far = sum(memory.refreshers for memory in memories.values() if memory)
    longest_waiting = (so_far + 1) % _LONGEST_WAITING_EVERY == 0

    def rank(key: str) -> tuple[bool, bool, date]:
        memory = memories[key]
        if memory is None:
            return False, False, date.max
        if not longest_waiting:
            return False, not memory.missed, memory.due_on
        if memory.refreshers:
            return True, False, memory.answered_on
        return False, not memory.missed, memory.answered_on

    return sorted((key for key, it in memories.items() if not it or it.due_on <= today), key=rank)


def _reviewed(memory: Memory | None, passed: bool, day: date) -> Memory:
    card = Card(card_id=0, due=_start_of(day))
    if memory:
        card.state, card.last_review = State.Review, _start_of(memory.answered_on)
        card.stability, card.difficulty = memory.stability, memory.difficulty
    card, _ = _FSRS.review_card(card, Rating.Good if passed else Rating.Again, _start_of(day))
    return Memory(
        stability=card.stability,
        difficulty=card.difficulty,
        missed=not passed,
        answered_on=day,
        due_on=card.due.date(),
        refreshers=memory.refreshers if memory else 0,
    )


def _start_of(day: date) -> datetime:
    """FSRS counts spans of 24 hours, and a person's days are those of their calendar."""
    return datetime.combine(day, time.min, UTC)
