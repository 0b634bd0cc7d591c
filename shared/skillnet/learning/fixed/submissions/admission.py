"""From a signed-in learner to their place at an exercise."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict
from skillnet.learning.fixed.admission import ExerciseVisit, at_exercise
from skillnet.learning.fixed.submissions.exercise_progress_sql import ExerciseInRound
from skillnet.people.actor import Actor


def admit(
    tx: Tx, learner: Actor, exercise_id: UUID, only_type: str | None = None
) -> tuple[ExerciseInRound, ExerciseVisit]:
    """Takes their enrollment's lock."""
    visit = at_exercise(tx, learner.id, exercise_id)
    if only_type not in (None, visit.exercise.type):
        raise Conflict("wrong_exercise_type", "This kind of exercise does not take that.")
    place = ExerciseInRound(
        user_id=learner.id,
        enrollment_id=visit.enrollment_id,
        round_id=visit.round_id,
        exercise_id=exercise_id,
    )
    return place, visit
