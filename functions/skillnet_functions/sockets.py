"""The WebSocket function: admits connections and authorises each subscription."""

from typing import Any, Literal

from pydantic import Field, ValidationError
from starlette.requests import cookie_parser

from skillnet.base.errors import Refusal, Unavailable
from skillnet.base.jobs import streams
from skillnet.base.jobs.streams import Refused
from skillnet.base.values import Value
from skillnet.people import sessions
from skillnet_functions.catalog import SESSION_COOKIE
from skillnet_functions.channels import job_behind
from skillnet_functions.front_door import came_through_front_door
from skillnet_functions.logs import invocation
from skillnet_functions.runtime import platform

Event = dict[str, Any]


class Subscribe(Value):
    action: Literal["subscribe"]
    channel: str = Field(max_length=100)
    after: int = Field(default=0, ge=0, lt=2**31)


def handler(event: Event, context: object) -> dict[str, int]:
    request = event["requestContext"]
    act = {"CONNECT": _connect, "DISCONNECT": _disconnect, "MESSAGE": _receive}
    with invocation(context, request["requestId"]):
        try:
            return {"statusCode": act[request["eventType"]](request["connectionId"], event)}
        except Unavailable as refusal:
            return {"statusCode": refusal.status}


def _connect(socket_id: str, event: Event) -> int:
    # Header names keep the client's case here, and CORS does not apply to sockets.
    headers = {name.lower(): value for name, value in (event.get("headers") or {}).items()}
    if headers.get("origin") not in platform().settings.origins:
        return 403
    if not came_through_front_door(headers):
        return 403
    token = cookie_parser(headers.get("cookie", "")).get(SESSION_COOKIE)
    actor = sessions.holder_of(platform(), token)
    if actor is None:
        return 401
    with platform().db.tenant(actor.org_id) as tx:
        streams.add_socket(tx, socket_id, actor.session_id)
    return 200


def _disconnect(socket_id: str, event: Event) -> int:
    if actor := sessions.holder_of_socket(platform(), socket_id):
        with platform().db.tenant(actor.org_id) as tx:
            streams.remove_socket(tx, socket_id)
    return 200


def _receive(socket_id: str, event: Event) -> int:
    try:
        wish = Subscribe.model_validate_json(event.get("body") or "")
    except ValidationError:
        # Heartbeats end here, off the database, so that an open tab lets Aurora pause.
        return 200
    actor = sessions.holder_of_socket(platform(), socket_id)
    if actor is None:
        return 401
    with platform().db.tenant(actor.org_id) as tx:
        try:
            job = job_behind(tx, actor, wish.channel)
        except Refusal:
            platform().streams.push_after_commit(tx, socket_id, [Refused(channel=wish.channel)])
        else:
            platform().streams.subscribe(tx, socket_id, job, wish.after)
    return 200
