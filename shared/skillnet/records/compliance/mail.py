"""Handing a letter to SES."""

import re

from skillnet.base import aws
from skillnet.records.compliance.letters import Letter

# RFC 5322's dot-atom. SES takes no other character before the @, and Punycode after it.
_ADDRESS = re.compile(r"[\w!#$%&'*+/=?^`{|}~.-]+@[a-zA-Z0-9.-]+", re.ASCII)


class Rejected(Exception):
    """SES will not take this letter, though it may take the next."""


def deliverable(address: str | None) -> str | None:
    """The address as SES wants it, or None if it cannot be written to."""
    name, _, domain = (address or "").rpartition("@")
    try:
        spelled = f"{name}@{domain.encode('idna').decode()}"
    except UnicodeError:
        return None
    return spelled if _ADDRESS.fullmatch(spelled) else None


def send(sender: str, address: str, letter: Letter) -> None:
    ses = aws.ses()
    try:
        ses.send_email(
            FromEmailAddress=sender,
            Destination={"ToAddresses": [address]},
            Content={
                "Simple": {
                    "Subject": {"Data": letter.subject, "Charset": "UTF-8"},
                    "Body": {"Text": {"Data": letter.body, "Charset": "UTF-8"}},
                }
            },
        )
    except (ses.exceptions.MessageRejected, ses.exceptions.BadRequestException) as error:
        raise Rejected from error
