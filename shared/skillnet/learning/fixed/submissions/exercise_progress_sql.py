"""SQL on a learner's progress with one exercise in one round."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later, now_or_later
from skillnet.base.values import Language, Value
from skillnet.exercises.validators.settings import Settings
from skillnet.learning.fixed.submissions.exercise_progress import ExerciseProgress, Mark
from skillnet.records.requirements.exercise import GivenMark

AT_PLACE = "round_id = %(round_id)s AND exercise_id = %(exercise_id)s"
_ROUND_COMPLETED = "SELECT completed_at IS NOT NULL FROM rounds WHERE id = %(round_id)s"


class ExerciseInRound(Value):
    """One learner at one exercise, in one round."""

    user_id: UUID
    enrollment_id: UUID
    round_id: UUID
    exercise_id: UUID


class Conditions(Value):
    """What an exercise is shown and graded under."""

    # The learner's, and the course's.
    language: Language
    written_in: Language
    # The same through a round, so that a reload neither shuffles nor draws again.
    seed: str
    # The organisation's own for this type of exercise.
    settings: Settings | None


class Tally(Value):
    # The latest grade of each attempt that counts.
    marks: list[Mark]
    # Whether one that counts has no grade yet.
    waiting: bool
    round_completed: bool
    course_id: UUID
    title: str
    # Of the answer that passed; with no pass, the latest.
    persons_mark: GivenMark | None
    translated_into: Language | None


def lock(tx: Tx, place: ExerciseInRound) -> None:
    """The lock that the learner's own answers take."""
    tx.run("SELECT FROM enrollments WHERE id = %(id)s FOR NO KEY UPDATE", id=place.enrollment_id)


def round_completed(tx: Tx, place: ExerciseInRound) -> bool:
    return bool(tx.value(_ROUND_COMPLETED, round_id=place.round_id))


@now_or_later
def conditions(tx: Tx, place: ExerciseInRound, type_name: str) -> Later[Conditions]:
    return tx.ask_one(
        Conditions,
        """
        SELECT coalesce(e.chosen_language, u.language, c.language, 'en') AS language,
               coalesce(c.language, 'en') AS written_in,
               md5(concat(o.shuffle_salt, %(round_id)s::text, %(exercise_id)s::text)) AS seed,
               (SELECT settings FROM exercise_settings WHERE type = %(type)s)
        FROM enrollments e JOIN users u ON u.id = e.user_id JOIN courses c ON c.id = e.course_id
        JOIN organizations o ON o.id = e.org_id
        WHERE e.id = %(enrollment_id)s
        """,
        **dict(place),
        type=type_name,
    )


def find(tx: Tx, place: ExerciseInRound) -> ExerciseProgress | None:
    return tx.first(
        ExerciseProgress, f"SELECT * FROM exercise_standings WHERE {AT_PLACE}", **dict(place)
    )


def find_or_begin(tx: Tx, place: ExerciseInRound, allowed: int) -> ExerciseProgress:
    return tx.one(
        ExerciseProgress,
        f"""
        WITH begun AS (
            INSERT INTO exercise_standings (round_id, exercise_id, allowed)
            VALUES (%(round_id)s, %(exercise_id)s, %(allowed)s) ON CONFLICT DO NOTHING RETURNING *
        )
        SELECT * FROM begun UNION ALL SELECT * FROM exercise_standings WHERE {AT_PLACE}
        """,
        **dict(place),
        allowed=allowed,
    )


def save(tx: Tx, place: ExerciseInRound, progress: ExerciseProgress) -> None:
    tx.send(
        f"""
        UPDATE exercise_standings
        SET state = %(state)s, share = %(share)s, allowed = %(allowed)s, used = %(used)s,
            provisional = %(provisional)s, waived = %(waived)s
        WHERE {AT_PLACE}
        """,
        **dict(place),
        **dict(progress),
    )


def tally(tx: Tx, place: ExerciseInRound) -> Later[Tally]:
    return tx.ask_one(
        Tally,
        f"""
        SELECT coalesce(jsonb_agg(a) FILTER (WHERE a.passed IS NOT NULL), '[]') AS marks,
               count(*) FILTER (WHERE s.awaits IS NOT NULL AND a.passed IS NULL) > 0 AS waiting,
               ({_ROUND_COMPLETED}) AS round_completed,
               (SELECT course_id FROM enrollments WHERE id = %(enrollment_id)s),
               (SELECT title FROM exercises WHERE id = %(exercise_id)s),
               (array_agg(a.by_person ORDER BY a.passed DESC, a.provisional,
                                               a.by_person ->> 'at' DESC NULLS LAST)
                FILTER (WHERE a.passed IS NOT NULL))[1] AS persons_mark,
               (array_agg(s.asked #>> '{{translation,language}}'
                          ORDER BY a.passed DESC NULLS LAST, s.created_at DESC))[1]
                   AS translated_into
        FROM submissions s LEFT JOIN LATERAL (
            SELECT score, max_points, passed, provisional, mark_on(s.id) AS by_person
            FROM exercise_audit
            WHERE submission_id = s.id AND (NOT provisional OR s.awaits IS NOT NULL)
            ORDER BY number DESC LIMIT 1
        ) a ON true
        WHERE {AT_PLACE} AND NOT s.practice
        """,
        **dict(place),
    )


def current_place(tx: Tx, user_id: UUID, exercise_id: UUID) -> ExerciseInRound | None:
    """In their latest round. None unless they are enrolled in the exercise's course."""
    return tx.first(
        ExerciseInRound,
        """
        SELECT e.user_id, e.id AS enrollment_id, r.id AS round_id, x.id AS exercise_id
        FROM exercises x
        JOIN static_lessons l ON l.id = x.lesson_id
        JOIN modules m ON m.id = l.module_id
        JOIN enrollments e ON e.course_id = m.course_id AND e.user_id = %(user_id)s
        JOIN rounds r ON (r.enrollment_id, r.number) = (e.id, e.round_number)
        WHERE x.id = %(exercise_id)s
        """,
        user_id=user_id,
        exercise_id=exercise_id,
    )
