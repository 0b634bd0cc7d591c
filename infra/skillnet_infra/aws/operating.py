"""Asking the operations function of a deployed stage for something."""

import json
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from skillnet.base.db.failures import PASSING
from skillnet.base.errors import Refusal, Unavailable
from skillnet_functions.catalog import OPERATIONS
from skillnet_infra.aws.stages import Stage, stage_named, stages_in

_WAKING_SECONDS = 120


def operate(stage_name: str, event: Mapping[str, object]) -> Any:
    """Waits for a paused database to wake."""
    stage = stage_named(stage_name, stages_in(Path("cdk.json")))
    deadline = time.monotonic() + _WAKING_SECONDS
    while error := (reply := _invoke(stage, event)).get("error"):
        if error["code"] not in PASSING or time.monotonic() > deadline:
            raise Refusal(error["code"], error["message"])
        time.sleep(2)
    return reply["result"]


def _invoke(stage: Stage, event: Mapping[str, object]) -> Any:
    name = stage.named(OPERATIONS.name)
    # A retry after a timeout would run the operation twice.
    config = Config(read_timeout=OPERATIONS.timeout_seconds + 30, retries={"total_max_attempts": 1})
    try:
        client = boto3.Session(region_name=stage.region).client("lambda", config=config)
        reply = client.invoke(FunctionName=name, Payload=json.dumps(event))
    except (BotoCoreError, ClientError) as error:
        message = f"{name} in {stage.region} could not be invoked: {error}"
        raise Unavailable("stage_not_answering", message) from error
    if "FunctionError" in reply:
        raise Unavailable(
            "function_failed", f"{name} failed: see the log /{stage.prefix}/functions."
        )
    return json.load(reply["Payload"])
