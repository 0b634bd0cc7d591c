"""Reporting a written lesson, and withdrawing one."""

from uuid import UUID

from skillnet.base.db.pages import Page
from skillnet.learning.lesson_reports import overseeing, reporting
from skillnet_functions.http.access import Anyone
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.grantees import CourseReviewer, TopicReviewer
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("lesson-reports")

CACHED = "/nodes/{node_id}/cached-lessons"
WITHDRAWN = "/users/me/withdrawn-lessons"


@router.post("/nodes/{node_id}/renders/{render_id}/report", status_code=204)
def report_lesson(
    learner: Anyone, node_id: UUID, render_id: UUID, form: reporting.LessonReport
) -> None:
    reporting.report(platform(), learner, node_id, render_id, form)


@router.get(WITHDRAWN)
def list_withdrawn_lessons(learner: Anyone) -> Page[reporting.WithdrawnLesson]:
    """Those that this person read, until they acknowledge each."""
    return reporting.withdrawn(platform(), learner)


@router.delete(WITHDRAWN + "/{render_id}", status_code=204)
def acknowledge_withdrawn_lesson(learner: Anyone, render_id: UUID) -> None:
    reporting.acknowledge(platform(), learner, render_id)


@router.get("/courses/{course_id}/lesson-reports")
def list_topics_with_reported_lessons(
    reviewer: CourseReviewer, course_id: UUID
) -> Page[overseeing.ReportedTopic]:
    return overseeing.reported(platform(), reviewer, course_id)


@router.get(CACHED)
def list_cached_lessons(reviewer: TopicReviewer, node_id: UUID) -> Page[overseeing.CachedLesson]:
    return overseeing.of_topic(platform(), reviewer, node_id)


@router.get(CACHED + "/{render_id}")
def read_cached_lesson(
    reviewer: TopicReviewer, node_id: UUID, render_id: UUID
) -> overseeing.KeyedLesson:
    return overseeing.read(platform(), reviewer, node_id, render_id)


@router.post(CACHED + "/{render_id}/dismiss", status_code=204)
def dismiss_lesson_reports(reviewer: TopicReviewer, node_id: UUID, render_id: UUID) -> None:
    overseeing.dismiss(platform(), reviewer, node_id, render_id)


@router.post(CACHED + "/{render_id}/withdraw", status_code=204)
def withdraw_lesson(
    reviewer: TopicReviewer,
    node_id: UUID,
    render_id: UUID,
    form: overseeing.LessonWithdrawal | None = None,
) -> None:
    """Those who hold it get another, and all who read it are told."""
    form = form or overseeing.LessonWithdrawal()
    overseeing.withdraw(platform(), reviewer, node_id, render_id, form)


handler = ApiHandler(router)
