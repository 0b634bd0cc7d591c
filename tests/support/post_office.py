"""The mail of one company on the bench, and what SES reports of it."""

import json
from uuid import uuid4

import boto3
from moto.ses.models import ses_backends

from skillnet_functions import catalog
from skillnet_infra.local.events import ACCOUNT, REGION
from tests.support.bench import invoke


class PostOffice:
    def __init__(self, bench, company):
        self.sender = f"{uuid4().hex}@sample.example"
        self._event = {"org_id": str(company.org_id)}
        bench.configure(mail_from=self.sender)

    def verify_sender(self):
        boto3.client("sesv2").create_email_identity(EmailIdentity=self.sender)
        return self

    def run(self):
        return invoke(catalog.REMINDERS, self._event)["sent"]

    def letters(self):
        """Runs the schedule. What that sent."""
        sent = ses_backends[ACCOUNT][REGION].sent_messages
        before = len(sent)
        assert self.run() == len(sent) - before
        return sent[before:]

    def subjects(self):
        return [letter.subject for letter in self.letters()]


def bounce(kind="Permanent", cause="General", status="5.1.1"):
    recipient = {"action": "failed", "status": status} if status else {}
    details = {"bounceType": kind, "bounceSubType": cause, "bouncedRecipients": [recipient]}
    return {"eventType": "Bounce", "bounce": details}


def complaint(kind="abuse"):
    return {"eventType": "Complaint", "complaint": {"complaintFeedbackType": kind}}


def report(request, event):
    """On the letter that this SendEmail request sent, in the shape that SES publishes."""
    tags = {tag["Name"]: [tag["Value"]] for tag in request["EmailTags"]}
    tags["ses:configuration-set"] = [request["ConfigurationSetName"]]
    mail = {"destination": request["Destination"]["ToAddresses"], "tags": tags}
    return json.dumps(event | {"mail": mail})
