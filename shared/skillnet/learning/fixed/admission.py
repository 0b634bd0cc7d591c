"""The one guard that every learner route of a fixed course passes, and what it finds."""

from collections.abc import Callable
from dataclasses import dataclass
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.values import Language
from skillnet.courses import fixed_lessons
from skillnet.courses.course import Course
from skillnet.courses.modules import Exercise
from skillnet.learning.fixed import lesson_order, progress_sql
from skillnet.learning.fixed.lesson_order import LessonProgress
from skillnet.records import admission, enrollments
from skillnet.records.enrollment import CurrentRound


@dataclass(frozen=True)
class CourseVisit:
    course: Course
    round: CurrentRound
    lessons: list[LessonProgress]


@dataclass(frozen=True)
class LessonVisit(CourseVisit):
    lesson: LessonProgress


@dataclass(frozen=True)
class ExerciseVisit:
    round_id: UUID
    enrollment_id: UUID
    course_id: UUID
    language: Language
    exercise: Exercise


def in_course(tx: Tx, user_id: UUID, course_id: UUID, *, lock: bool = True) -> CourseVisit:
    course, round_ = _admitted(tx, user_id, course_id, lock)
    return CourseVisit(course, round_, progress_sql.lessons(tx, round_))


def at_lesson(tx: Tx, user_id: UUID, lesson_id: UUID, *, lock: bool = True) -> LessonVisit:
    course_id = progress_sql.course_of_lesson(tx, lesson_id)
    if course_id is None:
        raise NotFound("lesson")
    visit = in_course(tx, user_id, course_id, lock=lock)
    lesson = _unlocked("lesson", lambda lesson: lesson.id == lesson_id, visit.lessons, visit.round)
    return LessonVisit(visit.course, visit.round, visit.lessons, lesson)


def at_exercise(tx: Tx, user_id: UUID, exercise_id: UUID) -> ExerciseVisit:
    course_id = progress_sql.course_of_exercise(tx, exercise_id)
    if course_id is None:
        raise NotFound("exercise")
    course, round_ = _admitted(tx, user_id, course_id, lock=True)
    lessons = progress_sql.lessons(tx, round_, only_exercise=exercise_id)
    _unlocked("exercise", lambda lesson: bool(lesson.exercises), lessons, round_)
    return ExerciseVisit(
        round_id=round_.id,
        enrollment_id=round_.enrollment_id,
        course_id=course.id,
        language=course.language,
        exercise=fixed_lessons.exercise(tx, exercise_id),
    )


def _admitted(tx: Tx, user_id: UUID, course_id: UUID, lock: bool) -> tuple[Course, CurrentRound]:
    if lock:
        # First, so that all that is read after it is of one publication.
        enrollments.lock(tx, course_id, user_id)
    return admission.enrolled_in(tx, course_id, user_id, "static")


def _unlocked(
    thing: str,
    wanted: Callable[[LessonProgress], bool],
    lessons: list[LessonProgress],
    round_: CurrentRound,
) -> LessonProgress:
    lesson = next(filter(wanted, lessons), None)
    if lesson is None:
        raise NotFound(thing)
    if before := lesson_order.lock_on(lesson, lessons, round_.completed):
        raise Conflict("lesson_locked", f"Finish “{before.title}” first.", locked_by=before.id)
    return lesson
