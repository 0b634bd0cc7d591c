"""Every check of a stage, in the order in which a person would mend them."""

from collections.abc import Iterator

from botocore.exceptions import BotoCoreError, ClientError

from skillnet.base.errors import Unavailable
from skillnet_infra.aws.stages import Stage
from skillnet_infra.doctor import account as basics
from skillnet_infra.doctor import mail, models, quotas
from skillnet_infra.doctor.findings import Account, Finding


def examine(stage: Stage) -> Iterator[tuple[str, Finding]]:
    """Each finding with its subject."""
    try:
        account = Account(stage)
        caller = account.client("sts").get_caller_identity()["Arn"]
    except (BotoCoreError, ClientError) as error:
        message = f"Nothing was checked, as AWS does not know who is asking: {error}"
        raise Unavailable("no_account", message) from error
    yield "Account", Finding("ok", f"Reading {stage.region} as {caller}.")
    for area in (basics, quotas, models, mail):
        for check in area.checks(account):
            for finding in check.findings():
                yield check.subject, finding
