"""SQL on submissions, and on the append-only record of their grades."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from pydantic import Field

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later
from skillnet.base.values import Value, is_absent
from skillnet.courses import modules
from skillnet.courses.translations.translation import Translation, translated
from skillnet.exercises import registry
from skillnet.exercises.exercise import Exercise
from skillnet.exercises.validators.settings import Settings
from skillnet.learning.fixed.submissions.exercise_progress import Mark
from skillnet.learning.fixed.submissions.exercise_progress_sql import AT_PLACE, ExerciseInRound
from skillnet.learning.fixed.submissions.views import Reward, Status

Awaited = Literal["model", "person"]
Source = Literal["rules", "model", "person"]


class Asked(Value):
    """An exercise as a row holds it."""

    type: str
    content: dict[str, Any]
    solution: dict[str, Any]
    # What those two have been put into, if the learner was served another language.
    translation: Translation | None = Field(default=None, exclude_if=is_absent)

    @property
    def exercise(self) -> Exercise:
        return registry.stored(self.type, self.content, self.solution)

    def today(self, published: modules.Exercise) -> Exercise:
        """The published exercise in the same translation, so that the two can be compared."""
        return Asked(**dict(translated(published, self.translation))).exercise


class Remarks(Value):
    # These four are safe for a learner who can try again.
    feedback: str = ""
    to_review: list[str] = Field(default_factory=list)
    details: dict[str, Any] = Field(default_factory=dict)
    comment: str | None = None
    # These two give away right values and missing items.
    full_details: dict[str, Any] = Field(default_factory=dict)
    explanation: str = ""


class Grade(Mark):
    source: Source
    is_correct: bool
    remarks: Remarks | None
    solution: dict[str, Any]
    settings: Settings
    model: str | None = None
    graded_by: UUID | None = None


class Submission(ExerciseInRound):
    id: UUID
    attempt_id: UUID
    answer: dict[str, Any] | None
    asked: Asked
    practice: bool
    awaits: Awaited | None
    created_at: datetime
    # The latest.
    grade: Grade | None
    reward: Reward | None

    @property
    def place(self) -> ExerciseInRound:
        return ExerciseInRound(**dict(self))

    @property
    def status(self) -> Status:
        if self.grade and not self.grade.provisional:
            return "graded"
        if self.grade and (self.awaits or self.practice):
            return "provisional"
        if self.answer is None:
            return "erased"
        if self.awaits is None and not self.practice:
            return "replaced"
        return "grading" if self.awaits == "model" else "ungraded"


# Names the submission `s`, its round `r` and its latest grade `a`.
SUBMISSIONS = """
    submissions s
    JOIN rounds r ON r.id = s.round_id
    LEFT JOIN LATERAL (
        SELECT * FROM exercise_audit WHERE submission_id = s.id ORDER BY number DESC LIMIT 1
    ) a ON true
"""
SUBMISSION_COLUMNS = """
    s.*, r.enrollment_id, to_jsonb(a) AS grade,
    (SELECT jsonb_build_object('xp', sum(xp), 'coins', sum(coins)) FROM reward_ledger
     WHERE submission_id = s.id HAVING sum(xp) > 0) AS reward
"""
_SELECT = f"SELECT {SUBMISSION_COLUMNS} FROM {SUBMISSIONS}"


def insert(
    tx: Tx,
    place: ExerciseInRound,
    attempt_id: UUID,
    answer: dict[str, Any],
    asked: Asked,
    duration_ms: int | None,
    practice: bool,
) -> Submission | None:
    """None when this person has used the attempt's id."""
    return tx.first(
        Submission,
        """
        INSERT INTO submissions
            (user_id, round_id, exercise_id, attempt_id, answer, asked, duration_ms, practice)
        VALUES (%(user_id)s, %(round_id)s, %(exercise_id)s, %(attempt_id)s, %(answer)s,
                %(asked)s, %(duration_ms)s, %(practice)s)
        ON CONFLICT ON CONSTRAINT one_submission_per_attempt DO NOTHING
        RETURNING *, %(enrollment_id)s AS enrollment_id, NULL AS grade, NULL AS reward
        """,
        **dict(place),
        attempt_id=attempt_id,
        answer=answer,
        asked=asked,
        duration_ms=duration_ms,
        practice=practice,
    )


def find(tx: Tx, submission_id: UUID) -> Submission | None:
    return tx.first(Submission, f"{_SELECT} WHERE s.id = %(id)s", id=submission_id)


def of_attempt(tx: Tx, user_id: UUID, attempt_id: UUID) -> Later[Submission | None]:
    sql = f"{_SELECT} WHERE s.user_id = %(user_id)s AND s.attempt_id = %(attempt_id)s"
    return tx.ask_first(Submission, sql, user_id=user_id, attempt_id=attempt_id)


def latest(tx: Tx, place: ExerciseInRound) -> Submission | None:
    sql = f"{_SELECT} WHERE {AT_PLACE} ORDER BY s.created_at DESC LIMIT 1"
    return tx.first(Submission, sql, **dict(place))


def is_with_the_model(tx: Tx, place: ExerciseInRound) -> Later[bool]:
    """Whether an answer here waits for the model to give its first grade."""
    sql = f"SELECT FROM {SUBMISSIONS} WHERE {AT_PLACE} AND s.awaits = 'model' AND a.number IS NULL"
    return tx.ask(Value, sql, **dict(place)).then(bool)


def replace_waiting(tx: Tx, place: ExerciseInRound) -> None:
    """In every round, but for an answer on whose provisional pass a round was completed."""
    tx.send(
        f"""
        UPDATE submissions SET awaits = NULL WHERE id IN (
            SELECT s.id FROM {SUBMISSIONS}
            WHERE (s.user_id, s.exercise_id) = (%(user_id)s, %(exercise_id)s)
              AND s.awaits = 'person' AND (a.number IS NULL OR a.provisional)
              AND NOT (a.passed IS true AND r.completed_at IS NOT NULL)
        )
        """,
        **dict(place),
    )


def hand_to(tx: Tx, submission_id: UUID, awaits: Awaited | None) -> None:
    sql = "UPDATE submissions SET awaits = %(awaits)s WHERE id = %(id)s"
    tx.run(sql, id=submission_id, awaits=awaits)


def append(tx: Tx, submission_id: UUID, grade: Grade) -> None:
    """The answer then waits for nobody."""
    tx.send(
        """
        WITH before AS (
            SELECT * FROM exercise_audit WHERE submission_id = %(id)s
            ORDER BY number DESC LIMIT 1
        ), handed AS (
            UPDATE submissions SET awaits = NULL WHERE id = %(id)s AND awaits IS NOT NULL
        )
        INSERT INTO exercise_audit
            (submission_id, number, changed, source, is_correct, score, max_points, passed,
             provisional, remarks, solution, settings, model, graded_by)
        VALUES (%(id)s, coalesce((SELECT number FROM before), 0) + 1,
                EXISTS (SELECT FROM before WHERE (score, passed) <> (%(score)s, %(passed)s)),
                %(source)s, %(is_correct)s, %(score)s, %(max_points)s, %(passed)s,
                %(provisional)s, %(remarks)s, %(solution)s, %(settings)s, %(model)s,
                %(graded_by)s)
        """,
        id=submission_id,
        **dict(grade),
    )


def was_changed(tx: Tx, submission_id: UUID) -> bool:
    """Whether its latest grade differs from the one before."""
    sql = f"SELECT a.changed FROM {SUBMISSIONS} WHERE s.id = %(id)s"
    return bool(tx.value(sql, id=submission_id))
