"""Where a learner stands with one exercise in one round. Pure rules."""

from collections.abc import Sequence
from decimal import Decimal

from skillnet.base.values import Value
from skillnet.records.requirements.exercise import ExerciseState


class Mark(Value):
    """The grade that counts for one attempt."""

    score: int
    max_points: int
    passed: bool
    # A validator's score for form, which only schema 0018 stored. It still awaits its mark.
    provisional: bool


class ExerciseProgress(Value):
    state: ExerciseState = "open"
    share: Decimal | None = None
    allowed: int
    used: int = 0
    # The round was completed on a provisional pass.
    provisional: bool = False
    waived: bool = False

    @property
    def decided(self) -> bool:
        """From here on, the solution is shown and a try is practice."""
        return self.state in ("passed", "spent", "waived")

    @property
    def attempts_left(self) -> int:
        return 0 if self.decided else self.allowed - self.used


def reckon(
    before: ExerciseProgress, stored: Sequence[Mark], waiting: bool, completed: bool
) -> ExerciseProgress:
    """From every graded attempt. `waiting` says that an answer has no grade yet."""
    if completed and before.state == "passed":
        if not before.provisional or any(mark.provisional and mark.passed for mark in stored):
            # The round's proof rests on it.
            return before
        # A later attempt must not put its own mark in the certificate's evidence.
        before = before.but(allowed=before.used)
    marks = [mark for mark in stored if not mark.provisional]
    passes = [mark for mark in marks if mark.passed]
    state: ExerciseState = "spent" if len(marks) >= before.allowed else "open"
    if passes:
        state = "passed"
    elif before.waived:
        state = "waived"
    elif waiting or len(marks) < len(stored):
        state = "waiting"
    return before.but(
        state=state,
        share=max((Decimal(m.score) / m.max_points for m in passes or marks), default=None),
        used=len(marks),
        provisional=False,
    )
