"""What starts a function without a request: its queue, or its schedule."""

import threading
from collections import Counter
from contextlib import suppress
from random import Random
from typing import Any

from botocore.exceptions import BotoCoreError, ClientError
from pydantic import Field

from skillnet.base.values import Value
from skillnet_functions.catalog import SWEEPER, Scheduled, Worker
from skillnet_infra.local.cloud import Cloud
from skillnet_infra.local.events import failed_message_ids, sqs_event
from skillnet_infra.local.lambdas import FunctionFailed, Lambda

# Sweeping costs nothing here, and somebody may be watching.
_SWEEP_SECONDS = 5


class Faults(Value):
    """The share of queue messages that suffer each accident."""

    duplicate: float = Field(default=0, ge=0, le=1)
    lose: float = Field(default=0, ge=0, le=1)
    delay: float = Field(default=0, ge=0, le=1)
    delay_seconds: float = Field(default=2, ge=0)
    seed: int = 0


class Triggers:
    def __init__(self, cloud: Cloud) -> None:
        self._cloud = cloud
        self._stopping = threading.Event()
        self.set_faults(Faults())

    def set_faults(self, faults: Faults) -> None:
        self._faults, self._chance = faults, Random(faults.seed)
        self.accidents: Counter[str] = Counter()

    def start(self, target: Lambda) -> None:
        match target.function:
            case Worker() as worker:
                _in_background(self._poll, target, worker.queue)
            case Scheduled() as scheduled:
                seconds = _SWEEP_SECONDS if scheduled is SWEEPER else scheduled.every_seconds
                _in_background(self._repeat, target, seconds)

    def stop(self) -> None:
        self._stopping.set()

    def _repeat(self, target: Lambda, seconds: float) -> None:
        while not self._stopping.wait(seconds):
            with suppress(FunctionFailed):
                target.invoke({})

    def _poll(self, target: Lambda, queue: str) -> None:
        """A message is taken only when a process is free for it."""
        free = threading.Semaphore(target.copies)
        while free.acquire() and not self._stopping.is_set():
            messages = []
            with suppress(BotoCoreError, ClientError):
                messages = self._cloud.sqs.receive_message(
                    QueueUrl=self._cloud.queue_url(queue),
                    WaitTimeSeconds=20,
                    MessageSystemAttributeNames=["All"],
                    MessageAttributeNames=["All"],
                ).get("Messages", [])
            if messages:
                _in_background(self._deliver, target, queue, messages[0], free)
            else:
                free.release()

    def _deliver(self, target: Lambda, queue: str, message: Any, free: threading.Semaphore) -> None:
        faults = self._faults
        lost, late, twice = (
            self._chance.random() < share for share in (faults.lose, faults.delay, faults.duplicate)
        )
        self.accidents.update(lose=int(lost), delay=int(late), duplicate=int(twice and not lost))
        event = sqs_event(queue, [message])
        try:
            if late:
                self._stopping.wait(faults.delay_seconds)
            if twice and not lost:
                _in_background(_invoke_unheard, target, event)
            # A message that fails stays in its queue, and comes again when it is visible.
            with suppress(FunctionFailed, BotoCoreError, ClientError):
                if lost or not failed_message_ids(target.invoke(event)):
                    self._cloud.sqs.delete_message(
                        QueueUrl=self._cloud.queue_url(queue),
                        ReceiptHandle=message["ReceiptHandle"],
                    )
        finally:
            free.release()


def _invoke_unheard(target: Lambda, event: object) -> None:
    with suppress(FunctionFailed):
        target.invoke(event)


def _in_background(task: Any, *arguments: object) -> None:
    threading.Thread(target=task, args=arguments, daemon=True).start()
