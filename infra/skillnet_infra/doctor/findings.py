"""What a check says, and what it reads the account with."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from skillnet_infra.aws.stages import Stage

Verdict = Literal["ok", "warning", "will fail", "not checked"]
# Where CloudFront's certificate, the firewall and the account's plan live.
GLOBAL_REGION = "us-east-1"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    fact: str
    remedy: str = ""


@dataclass(frozen=True)
class Check:
    subject: str
    look: Callable[[], Iterable[Finding]]

    def findings(self) -> Iterator[Finding]:
        """A call that fails says nothing of the account, so it is never taken for a pass."""
        try:
            yield from self.look()
        except (BotoCoreError, ClientError) as error:
            yield Finding("not checked", str(error), "Mend that, or look in AWS's console.")


class Account:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._session = boto3.Session()
        self._clients: dict[tuple[str, str], Any] = {}

    def client(self, service: Any, region: str = "") -> Any:
        region = region or self.stage.region
        if (service, region) not in self._clients:
            config = Config(connect_timeout=5, read_timeout=20, retries={"mode": "standard"})
            self._clients[service, region] = self._session.client(service, region, config=config)
        return self._clients[service, region]

    def every(self, service: str, operation: str, key: str, **request: object) -> list[Any]:
        """What all the pages of a reply list under `key`."""
        pages = self.client(service).get_paginator(operation).paginate(**request)
        return [item for page in pages for item in page[key]]


def unless_missing(call: Callable[..., Any], *codes: str, **request: object) -> Any:
    """None where AWS answers with one of these codes."""
    try:
        return call(**request)
    except ClientError as error:
        if error.response.get("Error", {}).get("Code") not in codes:
            raise
        return None
