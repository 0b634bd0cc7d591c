"""Taking a fixed course: its path, a lesson, and finishing each."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.courses import courses, fixed_lessons
from skillnet.courses.delivery import resolve_delivery
from skillnet.courses.translations import rewording
from skillnet.learning import rounds
from skillnet.learning.adaptive import topic_list
from skillnet.learning.fixed import admission, lesson_order
from skillnet.learning.fixed.admission import CourseVisit
from skillnet.learning.fixed.lesson_order import LessonProgress, Missing, PathExercise
from skillnet.people.actor import Actor
from skillnet.records import enrollments
from skillnet.records.enrollment import Enrollment
from skillnet.records.languages import Languages
from skillnet.records.requirements.lesson import finished

_WORDS_A_MINUTE = 180


class PathLesson(Value):
    id: UUID
    title: str
    estimated_minutes: int
    completed: bool
    # The lesson to finish first.
    locked_by: UUID | None
    exercises: tuple[PathExercise, ...]


class PathModule(Value):
    id: UUID
    title: str
    summary: str
    lessons: list[PathLesson]


class PathRead(Value):
    course_id: UUID
    title: str
    # Of the title.
    language: Language
    languages: Languages
    enrollment: Enrollment
    modules: list[PathModule]
    next_lesson_id: UUID | None
    missing: list[Missing]
    progress_percent: int


class LessonRead(PathLesson):
    course_id: UUID
    language: Language
    markdown: str
    # In the course's own language, where `markdown` is a translation.
    original_markdown: str | None
    source_document_id: UUID | None
    source_headings: tuple[str, ...]


class LessonCompleted(Value):
    course_completed: bool
    next_lesson_id: UUID | None


def path(platform: Platform, learner: Actor, course_id: UUID) -> PathRead:
    with platform.db.tenant(learner.org_id) as tx:
        return _path(tx, admission.in_course(tx, learner.id, course_id, lock=False), platform.now())


def read_lesson(platform: Platform, learner: Actor, lesson_id: UUID) -> LessonRead:
    with platform.db.tenant(learner.org_id) as tx:
        visit = admission.at_lesson(tx, learner.id, lesson_id, lock=False)
        text = fixed_lessons.lesson_text(tx, lesson_id)
        manual = fixed_lessons.manuals(tx, visit.course.id)[lesson_id]
        translation = visit.translator.of_lesson(text.title, text.markdown)
    title = translation.say(text.title) if translation else text.title
    return LessonRead(
        **dict(_lesson(visit, visit.lesson.but(title=title))),
        course_id=visit.course.id,
        language=visit.translator.language_of(translation),
        markdown=rewording.markdown(text.markdown, translation.say)
        if translation
        else text.markdown,
        original_markdown=text.markdown if translation else None,
        source_document_id=manual,
        source_headings=text.source_headings,
    )


def complete_lesson(platform: Platform, learner: Actor, lesson_id: UUID) -> LessonCompleted:
    now = platform.now()
    with platform.db.tenant(learner.org_id) as tx:
        visit = admission.at_lesson(tx, learner.id, lesson_id)
        if visit.lesson.to_answer:
            unanswered = visit.lesson.but(completed=True, exercises=tuple(visit.lesson.to_answer))
            raise _refusal("lesson_incomplete", lesson_order.missing([unanswered]))
        completed = visit.round.completed
        if not visit.lesson.completed:
            entry = finished(tx, visit.round, lesson_id, visit.translator)
            completed |= rounds.record(tx, entry, now)
        # Read again, as proof that has grown too old opens a new round.
        at_end = admission.in_course(tx, learner.id, visit.course.id, lock=False)
        following = lesson_order.next_lesson(at_end.lessons)
    return LessonCompleted(
        course_completed=completed, next_lesson_id=following.id if following else None
    )


def complete_course(platform: Platform, learner: Actor, course_id: UUID) -> Enrollment:
    """The last lesson or mark completes a course by itself, so this only says what is missing."""
    with platform.db.tenant(learner.org_id) as tx:
        delivery = resolve_delivery(courses.require(tx, course_id))
    if delivery == "dynamic":
        return _completed_by_nodes(topic_list.of_course(platform, learner, course_id))
    with platform.db.tenant(learner.org_id) as tx:
        visit = admission.in_course(tx, learner.id, course_id)
        if not visit.round.completed:
            raise _refusal("course_incomplete", lesson_order.missing(visit.lessons))
        return enrollments.of_people(tx, course_id, [learner.id], platform.now())[0]


class _MissingNode(Value):
    kind: Literal["node"] = "node"
    id: UUID
    title: str


def _completed_by_nodes(path: topic_list.NodeListRead) -> Enrollment:
    if path.enrollment.status != "completed":
        missing = [_MissingNode(**dict(node)) for node in path.nodes if node.id in path.blocked_by]
        raise _refusal("course_incomplete", missing)
    return path.enrollment


def _refusal(code: str, missing: Sequence[Missing | _MissingNode]) -> Conflict:
    if not missing:
        return Conflict("observation_owed", "The course waits for someone to watch you work.")
    titles = ", ".join(f"“{each.title}”" for each in missing[:5])
    more = f" and {len(missing) - 5} more" if len(missing) > 5 else ""
    return Conflict(code, f"Still to do: {titles}{more}.", missing=missing)


def _path(tx: Tx, visit: CourseVisit, now: datetime) -> PathRead:
    following = lesson_order.next_lesson(visit.lessons)
    done = sum(lesson.done for lesson in visit.lessons)
    modules, translator = fixed_lessons.headings(tx, visit.course.id), visit.translator
    translator.expect(text for module in modules for text in (module.title, module.summary))
    title, language = translator.title(visit.course.title)
    return PathRead(
        course_id=visit.course.id,
        title=title,
        language=language,
        languages=visit.languages,
        enrollment=enrollments.of_people(tx, visit.course.id, [visit.round.user_id], now)[0],
        modules=[
            PathModule(
                id=module.id,
                title=translator.title(module.title)[0],
                summary=translator.title(module.summary)[0],
                lessons=[
                    _lesson(visit, lesson)
                    for lesson in visit.lessons
                    if lesson.module_id == module.id
                ],
            )
            for module in modules
        ],
        next_lesson_id=following.id if following else None,
        missing=[] if visit.round.completed else lesson_order.missing(visit.lessons),
        progress_percent=100 if visit.round.completed else 100 * done // len(visit.lessons),
    )


def _lesson(visit: CourseVisit, lesson: LessonProgress) -> PathLesson:
    before = lesson_order.lock_on(lesson, visit.lessons, visit.round.completed)
    return PathLesson(
        **dict(lesson),
        estimated_minutes=max(1, round(lesson.words / _WORDS_A_MINUTE) + len(lesson.exercises)),
        locked_by=before.id if before else None,
    )
