"""Which key, settings and languages an answer is judged by."""

from dataclasses import replace

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later, now_or_later
from skillnet.courses import fixed_lessons
from skillnet.exercises import registry
from skillnet.learning.fixed.submissions import exercise_progress_sql
from skillnet.learning.fixed.submissions.audit_sql import Asked, Submission
from skillnet.learning.fixed.submissions.exercise_progress_sql import Conditions, ExerciseInRound
from skillnet.learning.fixed.submissions.judging import Judge


@now_or_later
def for_new_answer(tx: Tx, place: ExerciseInRound, asked: Asked) -> Later[Judge]:
    def judge(given: Conditions) -> Judge:
        settings = given.settings or registry.kind_of(asked.type).defaults()
        written_in = asked.translation.language if asked.translation else given.written_in
        return Judge(asked.exercise, settings, given.language, written_in, given.seed)

    return exercise_progress_sql.conditions.later(tx, place, asked.type).then(judge)


def for_submission(tx: Tx, sent: Submission) -> Judge:
    """Today's key, unless the question has changed since.

    An answer keeps the settings of its first grade: fixing a key must not also raise the pass mark.
    """
    judge = for_new_answer(tx, sent.place, sent.asked)
    today = sent.asked.today(fixed_lessons.exercise(tx, sent.exercise_id))
    return replace(
        judge,
        exercise=judge.exercise.with_key_of(today) or judge.exercise,
        settings=sent.grade.settings if sent.grade else judge.settings,
    )
