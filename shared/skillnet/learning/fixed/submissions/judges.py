"""Which key, settings and languages an answer is judged by."""

from dataclasses import replace

from skillnet.base.db.database import Tx
from skillnet.courses import fixed_lessons
from skillnet.courses.modules import Exercise
from skillnet.exercises import registry
from skillnet.learning.fixed.submissions import exercise_progress_sql
from skillnet.learning.fixed.submissions.audit_sql import Asked, Submission
from skillnet.learning.fixed.submissions.exercise_progress_sql import ExerciseInRound
from skillnet.learning.fixed.submissions.judging import Judge


def for_new_answer(tx: Tx, place: ExerciseInRound, published: Exercise) -> Judge:
    given = exercise_progress_sql.conditions(tx, place, published.type)
    settings = given.settings or registry.kind_of(published.type).defaults()
    exercise = Asked(**dict(published)).exercise
    return Judge(exercise, settings, given.language, given.written_in, given.seed)


def for_submission(tx: Tx, sent: Submission) -> Judge:
    """Today's key, unless the question has changed since.

    An answer keeps the settings of its first grade: fixing a key must not also raise the pass mark.
    """
    now = for_new_answer(tx, sent.place, fixed_lessons.exercise(tx, sent.exercise_id))
    asked = sent.asked.exercise
    return replace(
        now,
        exercise=asked.with_key_of(now.exercise) or asked,
        settings=sent.grade.settings if sent.grade else now.settings,
    )
