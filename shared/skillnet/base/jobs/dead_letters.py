"""Messages that a queue gave up on. A job that has ended since ignores its message."""

from collections.abc import Callable

from pydantic import ValidationError

from skillnet.base import aws
from skillnet.base.jobs.job import Message
from skillnet.base.jobs.outbox import Outbox
from skillnet.base.jobs.queues import Queue
from skillnet.base.values import Value

DEAD_SUFFIX = "-dead"
_LAST_SECONDS = 15


class Redriven(Value):
    sent: int = 0
    # They name no job, so they stay where they are.
    unreadable: int = 0
    # False when time ran out first.
    finished: bool = False


def redrive(outbox: Outbox, queue: Queue, seconds_left: Callable[[], float]) -> Redriven:
    """Each is sent before it is deleted, so an interruption loses none."""
    sqs, dead = aws.sqs(), outbox.url_of(queue) + DEAD_SUFFIX
    sent = unreadable = 0
    while seconds_left() > _LAST_SECONDS:
        letters = sqs.receive_message(
            QueueUrl=dead,
            MaxNumberOfMessages=10,
            # Without a wait, SQS may answer "none" while it holds a few.
            WaitTimeSeconds=1,
            VisibilityTimeout=int(seconds_left()),
        ).get("Messages")
        if not letters:
            return Redriven(sent=sent, unreadable=unreadable, finished=True)
        for letter in letters:
            try:
                outbox.send(queue, Message.model_validate_json(letter["Body"]))
            except ValidationError:
                unreadable += 1
            else:
                sqs.delete_message(QueueUrl=dead, ReceiptHandle=letter["ReceiptHandle"])
                sent += 1
    return Redriven(sent=sent, unreadable=unreadable)
