"""What a learner is told about an exercise."""

from typing import Any, Literal
from uuid import UUID

from skillnet.base.values import Language, Notice, Value
from skillnet.exercises.exercise import Shown
from skillnet.exercises.registry import AnyView
from skillnet.records.requirements.exercise import ExerciseState

# `grading` waits for the model and `ungraded` for a person. `erased` and `replaced` went before
# either came, and will never be graded. None of these four has a score. `provisional` is a
# score for form alone, which only schema 0018 gave.
Status = Literal["graded", "provisional", "grading", "ungraded", "erased", "replaced"]


class Reward(Value):
    xp: int
    coins: int


class Outcome(Value):
    """What became of one answer."""

    attempt_id: UUID
    answer: dict[str, Any]
    status: Status
    is_correct: bool | None
    score: int | None
    max_points: int
    passed: bool | None
    feedback: str
    details: dict[str, Any]
    # The parts to look at again.
    to_review: list[str]
    # It counts for nothing: the exercise was passed, spent or waived before it.
    practice: bool
    # From the person who marked it.
    comment: str | None
    reward: Reward | None


class Prospect(Value):
    state: ExerciseState
    attempts_left: int
    # Only once no attempt can count any more.
    solution: Shown | None


class SubmissionRead(Outcome, Prospect):
    # By now, whether or not this answer did it, so that a repeat is told the same.
    course_completed: bool


class Turn(Value):
    speaker: Literal["learner", "persona"]
    text: str


class ConversationRead(Value):
    # After the opening line, which is in the view.
    turns: list[Turn]
    turns_left: int
    # The persona's answer is being written.
    replying: bool
    # No model answered, so the learner is prompted with set phrases.
    scripted: bool


class RecordingRead(Value):
    id: UUID
    filename: str
    status: Literal["uploading", "measuring", "ready", "error"]
    duration_seconds: float | None
    file_format: str | None
    file_size_mb: float | None
    error: Notice | None
    # Good for an hour.
    listen_url: str | None


class ExerciseRead(Prospect):
    id: UUID
    type: str
    title: str
    required: bool
    language: Language
    # Changes with its translation. An answer may name it.
    wording: str
    view: AnyView
    max_attempts: int
    max_points: int
    # A percentage of the points.
    pass_mark: int
    last: Outcome | None
    # What the first pass paid, whichever answer that was.
    earned: Reward | None
    conversation: ConversationRead | None
    recording: RecordingRead | None
