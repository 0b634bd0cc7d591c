"""Handing a letter to SES."""

import re
from uuid import UUID

from email_validator import EmailNotValidError, validate_email

from skillnet.base import aws
from skillnet.base.settings import Settings
from skillnet.base.values import Value
from skillnet.records.compliance.letters import Letter

# SES has one code for every bad request. These are its words for an address that it cannot read.
_OF_AN_ADDRESS = re.compile(r"address|domain", re.IGNORECASE)


class Rejected(Exception):
    """SES will not take this letter, though it may take the next."""


class BadAddress(Rejected):
    """Nor any other to this address."""


class Tags(Value):
    """They travel with a letter, and come back with its bounce."""

    org_id: UUID
    reader_id: UUID
    letter_id: UUID


def deliverable(address: str | None) -> str | None:
    """As SES wants it, in ASCII and Punycode, or None if it cannot be written to."""
    try:
        valid = validate_email(address or "", allow_smtputf8=False, check_deliverability=False)
    except EmailNotValidError:
        return None
    return valid.ascii_email


def send(settings: Settings, address: str, letter: Letter, tags: Tags) -> None:
    ses = aws.ses()
    try:
        ses.send_email(
            FromEmailAddress=settings.mail_from or "",
            Destination={"ToAddresses": [address]},
            Content={
                "Simple": {
                    "Subject": {"Data": letter.subject, "Charset": "UTF-8"},
                    "Body": {"Text": {"Data": letter.body, "Charset": "UTF-8"}},
                }
            },
            ConfigurationSetName=settings.mail_configuration_set,
            EmailTags=[{"Name": name, "Value": str(value)} for name, value in tags],
        )
    except ses.exceptions.BadRequestException as error:
        of_the_address = _OF_AN_ADDRESS.search(error.response["Error"].get("Message", ""))
        raise (BadAddress if of_the_address else Rejected) from error
    except ses.exceptions.MessageRejected as error:
        raise Rejected from error
