"""Explanations and the tutor."""

from uuid import UUID

from fastapi import Response

from skillnet.base.db.pages import Page
from skillnet.learning.tutor import chatting, explaining
from skillnet.learning.tutor.chatting import Turn
from skillnet.learning.tutor.explaining import Explanation, Streaming
from skillnet_functions.http.access import Anyone
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("tutor")


@router.post("/explain", responses={202: {"model": Streaming}})
def explain_term(
    learner: Anyone, form: explaining.ExplainRequest, response: Response
) -> Explanation | Streaming:
    """200 from the cache, or 202 with the channel on which the explanation is written.

    The context must be prose from a lesson that this learner was served, or it could answer a
    question. 409 `check_under_way` during a run of a critical check.
    """
    reply = explaining.request(platform(), learner, form)
    response.status_code = 202 if isinstance(reply, Streaming) else 200
    return reply


@router.post("/chat", status_code=202)
def ask_tutor(learner: Anyone, form: chatting.ChatMessage) -> chatting.ChatStarted:
    """Asks the manuals of the learner's courses, and with a `node_id` that topic's tutor.

    Each citation is a whole passage. A topic's tutor answers 409 `check_under_way` during a run of
    its critical check.
    """
    return chatting.send(platform(), learner, form)


@router.get("/chat")
def read_conversation(learner: Anyone, node_id: UUID | None = None) -> Page[Turn]:
    """The latest one about this node, or about none."""
    return chatting.latest_conversation(platform(), learner, node_id)


@router.post("/chat/{turn_id}/unanswered", status_code=204)
def pass_question_on(learner: Anyone, turn_id: UUID) -> None:
    """Tells the manual's owner, without a name, that the passages shown did not answer it."""
    chatting.pass_on(platform(), learner, turn_id)


handler = ApiHandler(router)
