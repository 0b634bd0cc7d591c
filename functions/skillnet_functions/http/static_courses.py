"""Writing and taking fixed courses."""

from uuid import UUID

from skillnet.authoring.fixed import as_manual, editing
from skillnet.authoring.fixed.editing import DraftRead
from skillnet.learning.fixed import taking
from skillnet.records.enrollment import Enrollment
from skillnet_functions.http import exercise_previews
from skillnet_functions.http.access import Anyone
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.authors import Author
from skillnet_functions.http.grantees import CourseReviewer
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("static_courses")

COURSE = "/courses/{course_id}"
LESSON = "/lessons/{lesson_id}"


@router.get(COURSE + "/modules")
def read_modules(reviewer: CourseReviewer, course_id: UUID) -> DraftRead:
    return editing.read(platform(), reviewer, course_id)


@router.put(COURSE + "/modules")
def update_modules(author: Author, course_id: UUID, form: editing.DraftUpdate) -> DraftRead:
    """Replaces the draft. A part keeps its learners' progress for as long as it keeps its id."""
    return editing.update(platform(), author, course_id, form)


@router.post(COURSE + "/modules/discard")
def discard_changes(author: Author, course_id: UUID) -> DraftRead:
    return editing.discard(platform(), author, course_id)


@router.post(COURSE + "/publish")
def publish_course(
    author: Author, course_id: UUID, form: editing.Publication | None = None
) -> DraftRead:
    """Gives learners the draft, or answers 422 `course_invalid` with every error."""
    return editing.publish(platform(), author, course_id, form or editing.Publication())


@router.get(COURSE + "/manual")
def read_lessons_as_manual(reviewer: CourseReviewer, course_id: UUID) -> as_manual.Manual:
    """The published lessons as one Markdown file, which can be uploaded like any manual."""
    return as_manual.of_course(platform(), reviewer, course_id)


@router.get(COURSE + "/path")
def read_path(learner: Anyone, course_id: UUID) -> taking.PathRead:
    return taking.path(platform(), learner, course_id)


@router.post(COURSE + "/complete")
def complete_course(learner: Anyone, course_id: UUID) -> Enrollment:
    """The completed enrollment, or 409 `course_incomplete` with what is `missing`."""
    return taking.complete_course(platform(), learner, course_id)


@router.get(LESSON)
def read_static_lesson(learner: Anyone, lesson_id: UUID) -> taking.LessonRead:
    """409 `lesson_locked`, with `locked_by`, until the lessons before it are finished."""
    return taking.read_lesson(platform(), learner, lesson_id)


@router.post(LESSON + "/complete")
def complete_lesson(learner: Anyone, lesson_id: UUID) -> taking.LessonCompleted:
    """409 `lesson_incomplete`, with `missing`, while a required exercise is open."""
    return taking.complete_lesson(platform(), learner, lesson_id)


router.routes.extend(exercise_previews.router.routes)

handler = ApiHandler(router)
