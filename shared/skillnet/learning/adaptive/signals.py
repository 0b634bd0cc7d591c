"""The tutor's signals. They are read off what happened, so there is no notebook to go stale."""

from typing import Literal

from skillnet.base.values import Value
from skillnet.exercises.grading import ErrorKind
from skillnet.learning.adaptive import mastery
from skillnet.learning.adaptive.mastery import Progress
from skillnet.learning.lessons.brief import Remedial

Difficulty = Literal["easy", "ok", "hard"]

FAST_SCROLLS_IN_A_ROW = 3

_AFTER_ERROR: dict[ErrorKind, Remedial] = {
    "detail": "detail_error",
    "procedural": "procedural_error",
    "conceptual": "conceptual_error",
}


class Visit(Value):
    """How a node's lesson went down with a learner."""

    difficulty: Difficulty | None = None
    consecutive_correct: int = 0
    # Among the latest scrolls, as many as make a run.
    fast_scrolls: int = 0


class Signals(Value):
    here: Visit = Visit()
    # The node whose lesson they opened last before this one.
    before: Visit = Visit()
    # The title and summary of a prerequisite that was waived, or is under its threshold.
    shaky_prerequisite: str | None = None


def remedial(progress: Progress, signals: Signals) -> Remedial | None:
    """One need, the most pressing: a writer given several serves none of them."""
    error = progress.last_error_kind if progress.state != "mastered" else None
    if mastery.needs_easier_lesson(progress):
        return "worked_example"
    if error == "conceptual" and signals.shaky_prerequisite:
        return "recap_prerequisite"
    if pace := _pace(signals.here):
        return pace
    if error:
        return _AFTER_ERROR[error]
    return None if signals.here.difficulty else _pace(signals.before)


def skims(signals: Signals) -> bool:
    return max(signals.here.fast_scrolls, signals.before.fast_scrolls) >= FAST_SCROLLS_IN_A_ROW


def _pace(visit: Visit) -> Remedial | None:
    if visit.difficulty == "hard":
        return "smaller_steps"
    # Saying that it is easy is not enough: it has to be shown.
    if visit.difficulty == "easy" and visit.consecutive_correct >= mastery.RUN:
        return "harder_case"
    return None
