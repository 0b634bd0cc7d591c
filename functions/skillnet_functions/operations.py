"""What the `skillnet` command asks of a stage. No route leads here."""

import time
from collections.abc import Callable
from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from skillnet.base.errors import Invalid, Refusal
from skillnet.base.jobs import dead_letters
from skillnet.base.jobs.queues import Queue
from skillnet.base.values import Value
from skillnet.people import organizations, passwords
from skillnet.privacy.retention import purge
from skillnet_functions import sweeper
from skillnet_functions.bad_input import refusal_for
from skillnet_functions.catalog import OPERATIONS
from skillnet_functions.logs import invocation
from skillnet_functions.runtime import platform

Event = dict[str, Any]


class Redrive(Value):
    queues: tuple[Queue, ...] = get_args(Queue)


def _redrive(event: Event) -> dict[Queue, dead_letters.Redriven]:
    deadline = time.monotonic() + OPERATIONS.timeout_seconds
    return {
        queue: dead_letters.redrive(platform().outbox, queue, lambda: deadline - time.monotonic())
        for queue in Redrive.model_validate(event).queues
    }


ACTIONS: dict[str, Callable[[Event], object]] = {
    "purge": lambda event: purge(platform()),
    "redrive": _redrive,
    "resend_open_jobs": lambda event: sweeper.resend(all_workers_stopped=True),
    "create_organization": lambda event: organizations.create(
        platform(), organizations.NewOrganization.model_validate(event)
    ),
    "rescue_admin": lambda event: passwords.rescue_admin(
        platform(), passwords.LockedOut.model_validate(event)
    ),
}


def handler(event: Event, context: object) -> Event:
    with invocation(context):
        try:
            return {"result": to_jsonable_python(_perform(event))}
        except Refusal as refusal:
            return {"error": {"code": refusal.code, "message": refusal.message}}


def _perform(event: Event) -> object:
    action = ACTIONS.get(event.get("action", ""))
    if action is None:
        raise Invalid("unknown_action", "This stage does not know that operation.")
    try:
        return action(event)
    except ValidationError as error:
        raise refusal_for(error.errors()) from error
