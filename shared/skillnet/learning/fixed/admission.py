"""The one guard that every learner route of a fixed course passes, and what it finds."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.values import Language
from skillnet.courses import fixed_lessons
from skillnet.courses.course import Course
from skillnet.courses.modules import Exercise
from skillnet.courses.translations.translation import Translation, translated
from skillnet.courses.translations.translator import Translator
from skillnet.learning.fixed import lesson_order, progress_sql
from skillnet.learning.fixed.lesson_order import LessonProgress
from skillnet.records import admission, enrollments, languages
from skillnet.records.enrollment import CurrentRound
from skillnet.records.languages import Languages


@dataclass(frozen=True)
class CourseVisit:
    course: Course
    round: CurrentRound
    lessons: list[LessonProgress]
    translator: Translator
    languages: Languages


@dataclass(frozen=True)
class LessonVisit(CourseVisit):
    lesson: LessonProgress


@dataclass(frozen=True)
class ExerciseVisit:
    round_id: UUID
    enrollment_id: UUID
    course_id: UUID
    # Both as this learner is served it.
    language: Language
    exercise: Exercise
    translation: Translation | None


def in_course(tx: Tx, user_id: UUID, course_id: UUID, *, lock: bool = True) -> CourseVisit:
    visit = _admitted(tx, user_id, course_id, lock).get()
    visit.translator.expect(title for it in visit.lessons for title in _titles(it))
    return replace(visit, lessons=[_titled(it, visit.translator) for it in visit.lessons])


def at_lesson(tx: Tx, user_id: UUID, lesson_id: UUID, *, lock: bool = True) -> LessonVisit:
    course_id = progress_sql.course_of_lesson(tx, lesson_id)
    if course_id is None:
        raise NotFound("lesson")
    visit = in_course(tx, user_id, course_id, lock=lock)
    lesson = _unlocked("lesson", lambda lesson: lesson.id == lesson_id, visit.lessons, visit.round)
    return LessonVisit(**vars(visit), lesson=lesson)


def at_exercise(tx: Tx, user_id: UUID, exercise_id: UUID) -> ExerciseVisit:
    course_id = progress_sql.course_of_exercise(tx, exercise_id)
    if course_id is None:
        raise NotFound("exercise")
    admitted = _admitted(tx, user_id, course_id, lock=True, only_exercise=exercise_id)
    published = fixed_lessons.exercise.later(tx, exercise_id)
    visit = admitted.get()
    _unlocked("exercise", lambda lesson: bool(lesson.exercises), visit.lessons, visit.round)
    exercise, round_, translator = published.get(), visit.round, visit.translator
    translation = translator.of_exercise(exercise)
    return ExerciseVisit(
        round_id=round_.id,
        enrollment_id=round_.enrollment_id,
        course_id=course_id,
        language=translator.language_of(translation),
        exercise=translated(exercise, translation),
        translation=translation,
    )


def _titles(lesson: LessonProgress) -> list[str]:
    return [lesson.title, *(it.title for it in lesson.exercises)]


def _titled(lesson: LessonProgress, translator: Translator) -> LessonProgress:
    exercises = tuple(it.but(title=translator.title(it.title)[0]) for it in lesson.exercises)
    return lesson.but(title=translator.title(lesson.title)[0], exercises=exercises)


def _admitted(
    tx: Tx, user_id: UUID, course_id: UUID, lock: bool, only_exercise: UUID | None = None
) -> Later[CourseVisit]:
    if lock:
        # First, so that all that is read after it is of one publication.
        enrollments.lock(tx, course_id, user_id)
    enrolled = admission.enrolled_in.later(tx, course_id, user_id, "static")
    lessons = progress_sql.lessons(tx, course_id, user_id, only_exercise)
    offered = languages.offered_in_course(tx, course_id, user_id)

    def visit() -> CourseVisit:
        course, round_ = enrolled.get()
        chosen = languages.chosen_among(tx, course.language, offered.get())
        return CourseVisit(course, round_, lessons.get(), *chosen)

    return Later(visit)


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
