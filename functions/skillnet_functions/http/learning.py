"""A learner's way through a course."""

from typing import Any
from uuid import UUID

from fastapi import Response

from skillnet.base.db.pages import Page
from skillnet.learning.adaptive import (
    answering,
    check,
    confirming,
    lesson_reading,
    lesson_requests,
    pretest,
    stepping_in,
    topic_list,
)
from skillnet.learning.adaptive.lesson_reading import NodeRenderRead, RenderPending
from skillnet.learning.adaptive.lesson_requests import RenderRequest
from skillnet.learning.adaptive.topic_list import LiveNode
from skillnet_functions.http.access import Anyone, Boss
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("learning")

NODE = "/nodes/{node_id}"
_WRITTEN_OR_NOT: dict[int | str, dict[str, Any]] = {
    200: {"model": NodeRenderRead},
    202: {"model": RenderPending},
}


@router.get("/courses/{course_id}/nodes")
def list_nodes(learner: Anyone, course_id: UUID) -> topic_list.NodeListRead:
    """Each node's state and lock, and what still blocks completion."""
    return topic_list.of_course(platform(), learner, course_id)


@router.get("/courses/{course_id}/outline")
def read_outline(boss: Boss, course_id: UUID) -> Page[LiveNode]:
    return topic_list.outline(platform(), boss, course_id)


@router.post(NODE + "/probe")
def open_probe(learner: Anyone, node_id: UUID) -> pretest.ProbeRead:
    """Opens the pre-test. A node that has none gives no `items`, and the verdict `learning`."""
    return pretest.open_or_resume(platform(), learner, node_id)


@router.post(NODE + "/probe/answer")
def answer_probe(
    learner: Anyone, node_id: UUID, form: pretest.ProbeAnswer
) -> pretest.ProbeAnswerResult:
    """One answer to each question. A third, if it is needed, arrives as `next_item`."""
    return pretest.answer(platform(), learner, node_id, form)


@router.post(NODE + "/render", status_code=202)
def request_lesson(
    actor: Anyone, node_id: UUID, form: RenderRequest | None = None
) -> lesson_requests.RenderRequested:
    """Call it on each visit: it changes nothing while the pinned lesson is still the right one.

    While a lesson is written, follow `node:{request_id}`. `force` asks for another lesson.
    """
    return lesson_requests.request(platform(), actor, node_id, form or RenderRequest())


@router.get(NODE + "/render", response_model=None, responses=_WRITTEN_OR_NOT)
def read_lesson(learner: Anyone, node_id: UUID) -> Response:
    """202 while the lesson is written. The first read pins it. `facts` holds every rule."""
    return _written_or_not(lesson_reading.current(platform(), learner, node_id))


@router.get(NODE + "/renders")
def list_lessons(learner: Anyone, node_id: UUID) -> Page[lesson_reading.SeenLesson]:
    return lesson_reading.history(platform(), learner, node_id)


@router.get(NODE + "/renders/{render_id}", response_model=None, responses=_WRITTEN_OR_NOT)
def read_lesson_version(actor: Anyone, node_id: UUID, render_id: UUID) -> Response:
    return _written_or_not(lesson_reading.version(platform(), actor, node_id, render_id))


@router.post(NODE + "/check")
def deal_check_question(learner: Anyone, node_id: UUID) -> check.CheckRead:
    """The current question, until it is answered. 409 `no_check` on a `confirm` node."""
    return check.current_question(platform(), learner, node_id)


@router.post(NODE + "/check/leave")
def leave_check(learner: Anyone, node_id: UUID) -> check.CheckLeft:
    """Call it before showing the lesson: a critical node's run starts again, at no cost."""
    return check.leave(platform(), learner, node_id)


@router.post(NODE + "/confirm")
def confirm_node(learner: Anyone, node_id: UUID) -> confirming.Confirmed:
    """Masters a node whose `proof` is `confirm`, once its lesson has been read.

    409 `lesson_not_read` until then, and `check_required` on any other node.
    """
    return confirming.confirm(platform(), learner, node_id)


@router.post(NODE + "/answer")
def answer_question(
    learner: Anyone, node_id: UUID, form: answering.NodeAnswer
) -> answering.NodeAttemptResult:
    """Sending an `attempt_id` again returns the stored result. A miss has `missed_rules`.

    An answer that does not fit costs nothing: 422 `invalid_answer` or `figure_expected`.
    """
    return answering.answer(platform(), learner, node_id, form)


@router.post(NODE + "/reopen")
def reopen_check(boss: Boss, node_id: UUID, form: stepping_in.Reopening) -> stepping_in.Decision:
    return stepping_in.reopen(platform(), boss, node_id, form)


def _written_or_not(lesson: NodeRenderRead | RenderPending) -> Response:
    status = 202 if isinstance(lesson, RenderPending) else 200
    return Response(lesson.model_dump_json(), status, media_type="application/json")


handler = ApiHandler(router)
