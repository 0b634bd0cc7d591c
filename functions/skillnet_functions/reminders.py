"""Marks the leavers, notes expiries for webhooks, and mails the reminders that are due.

An event may name one `org_id`; a schedule's names none.
"""

from typing import Any
from uuid import UUID

from aws_lambda_powertools.utilities.typing import LambdaContext

from skillnet.people import leavers
from skillnet.records.compliance.mail import Rejected
from skillnet.records.compliance.mailing import send_due
from skillnet.records.webhooks.sending import note_expiries
from skillnet_functions.logs import invocation, logger
from skillnet_functions.runtime import platform


def handler(event: dict[str, Any], context: LambdaContext) -> dict[str, int]:
    with invocation(context):
        only = UUID(event["org_id"]) if "org_id" in event else None
        try:
            leavers.mark_due(platform(), only)
            note_expiries(platform(), only)
        finally:
            mailed = send_due(
                platform(), lambda: context.get_remaining_time_in_millis() / 1000, only
            )
        logger.info("Reminders mailed", **mailed.model_dump())
        if mailed.rejected:
            logger.error("SES rejected letters. Is MAIL_FROM verified, and SES out of its sandbox?")
            # Only a run that fails raises the schedule's alarm.
            raise Rejected
        return {"sent": mailed.sent}
