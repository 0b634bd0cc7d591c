"""Asking the operations function of a local stage for something, whether or not it is running."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import httpx

from skillnet.base.errors import Conflict, Invalid, Refusal, Unavailable
from skillnet_functions.catalog import OPERATIONS
from skillnet_infra.local.address import Address
from skillnet_infra.local.backend import running_backend


def operate(data: Path, event: Mapping[str, object]) -> Any:
    if event["action"] != "create_organization" and not data.exists():
        raise Invalid("no_stage", f"There is no stage in {data}. Name its folder with --data.")
    address = Address.last_of(data)
    try:
        with running_backend(data, address.wiring()) as backend:
            return result_of(backend.invoke(OPERATIONS, event))
    except Conflict as refusal:
        if refusal.code != "data_folder_in_use":
            raise
    url = f"{address.private_url}/invoke/{OPERATIONS.name}"
    try:
        reply = httpx.post(url, json=event, timeout=None, trust_env=False).raise_for_status()
    except httpx.HTTPError as error:
        message = f"The stage that is using {data} did not answer. Try again once it has started."
        raise Unavailable("stage_not_answering", message) from error
    return result_of(reply.json())


def result_of(reply: Mapping[str, Any]) -> Any:
    if error := reply.get("error"):
        raise Refusal(error["code"], error["message"])
    return reply["result"]
