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
    provisional: bool


class ExerciseProgress(Value):
    state: ExerciseState = "open"
    share: Decimal | None = None
    allowed: int
    used: int = 0
    provisional: bool = False
    waived: bool = False

    @property
    def decided(self) -> bool:
        """From here on, a try is practice."""
        return self.state in ("passed", "spent", "waived")

    @property
    def attempts_left(self) -> int:
        return 0 if self.decided else self.allowed - self.used

    @property
    def reveals(self) -> bool:
        """A provisional pass may be lowered, which would hand back the attempts that are left."""
        return self.decided and not (self.provisional and self.used < self.allowed)


def reckon(
    before: ExerciseProgress, marks: Sequence[Mark], waiting: bool, completed: bool
) -> ExerciseProgress:
    """From every graded attempt. `waiting` says that an answer has no grade yet."""
    passes = [mark for mark in marks if mark.passed]
    provisional = bool(passes) and all(mark.provisional for mark in passes)
    if completed and before.state == "passed":
        # The round's proof rests on it.
        return before.but(provisional=before.provisional and provisional)
    state: ExerciseState = "spent" if len(marks) >= before.allowed else "open"
    if passes:
        state = "passed"
    elif before.waived:
        state = "waived"
    elif waiting:
        state = "waiting"
    return before.but(
        state=state,
        share=max((Decimal(m.score) / m.max_points for m in passes or marks), default=None),
        used=len(marks),
        provisional=provisional,
    )
