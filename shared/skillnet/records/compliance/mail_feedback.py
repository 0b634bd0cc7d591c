"""Bounces and complaints. SES leaves them in a queue, which each run of the reminders empties."""

import logging
from collections.abc import Callable
from typing import Any

from pydantic import AliasPath, Field, ValidationError, field_validator

from skillnet.base import aws
from skillnet.base.jobs.queues import MAIL_FEEDBACK
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.records.compliance import mail, mail_stops_sql, mailing_sql
from skillnet.records.compliance.mail_stops_sql import Reason

log = logging.getLogger(__name__)

# The rest of a run is left for its letters.
_RESERVE_SECONDS = 420


class _Event(Value):
    """https://docs.aws.amazon.com/ses/latest/dg/event-publishing-retrieving-sns-contents.html"""

    kind: str = Field(validation_alias="eventType")
    tags: mail.Tags = Field(validation_alias=AliasPath("mail", "tags"))
    address: str = Field(validation_alias=AliasPath("mail", "destination", 0))
    bounce: str = Field("", validation_alias=AliasPath("bounce", "bounceType"))
    bounce_cause: str = Field("", validation_alias=AliasPath("bounce", "bounceSubType"))
    status: str = Field("", validation_alias=AliasPath("bounce", "bouncedRecipients", 0, "status"))
    complaint: str | None = Field(
        None, validation_alias=AliasPath("complaint", "complaintFeedbackType")
    )

    @field_validator("tags", mode="before")
    @classmethod
    def _first_of_each(cls, tags: dict[str, list[str]]) -> dict[str, Any]:
        return {name: tags[name][0] for name in mail.Tags.model_fields if name in tags}

    @property
    def reason(self) -> Reason | None:
        if self.kind == "Complaint":
            return None if self.complaint == "not-spam" else "complained"
        # An out-of-office reply comes as a passing bounce with no status. That letter arrived.
        away = (self.bounce, self.bounce_cause, self.status) == ("Transient", "General", "")
        if self.kind != "Bounce" or away:
            return None
        return "bounced" if self.bounce == "Permanent" else "undelivered"


def read(platform: Platform, seconds_left: Callable[[], float]) -> None:
    """Each message is stored before it is deleted, so an interruption loses none."""
    sqs, queue = aws.sqs(), platform.settings.queue_url_prefix + MAIL_FEEDBACK
    counts = sqs.get_queue_attributes(
        QueueUrl=queue, AttributeNames=["ApproximateNumberOfMessages"]
    )
    waiting = int(counts["Attributes"]["ApproximateNumberOfMessages"])
    while waiting > 0 and seconds_left() > _RESERVE_SECONDS:
        # Without a wait, SQS may answer "none" while it holds a few.
        reply = sqs.receive_message(QueueUrl=queue, MaxNumberOfMessages=10, WaitTimeSeconds=1)
        messages = reply.get("Messages", [])
        waiting -= len(messages) or waiting
        for message in messages:
            try:
                _note(platform, _Event.model_validate_json(message["Body"]))
            except ValidationError:
                # Such as SES's greeting to a new topic.
                log.warning("A message in the mail feedback queue is about no letter of ours")
            sqs.delete_message(QueueUrl=queue, ReceiptHandle=message["ReceiptHandle"])


def _note(platform: Platform, event: _Event) -> None:
    if not (reason := event.reason):
        return
    with platform.db.tenant(event.tags.org_id) as tx:
        address = mailing_sql.address_of(tx, event.tags.reader_id)
        # Else it has been corrected since.
        if address and (mail.deliverable(address) or "").lower() == event.address.lower():
            mail_stops_sql.stop(tx, {event.tags.reader_id: address}, reason, platform.now())
        if reason != "complained":
            mailing_sql.unmail(tx, event.tags.letter_id)
