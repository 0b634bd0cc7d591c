"""Whether SES will take the stage's letters."""

from collections.abc import Iterator
from functools import partial

from skillnet_infra.doctor.findings import Account, Check, Finding, unless_missing


def checks(account: Account) -> Iterator[Check]:
    if sender := account.stage.mail_from:
        yield Check("SES", partial(_sending, account))
        yield Check("SES", partial(_sender, account, sender))
    else:
        fact = "The stage has no mail_from, so reminders are shown only in the app."
        yield Check("SES", lambda: [Finding("warning", fact, "Set it in cdk.json to mail them.")])


def _sending(account: Account) -> Iterator[Finding]:
    state = account.client("sesv2").get_account()
    if not state.get("SendingEnabled"):
        yield Finding("will fail", "Sending is paused.", "The dashboard of SES's console says why.")
    elif not state.get("ProductionAccessEnabled"):
        yield Finding(
            "will fail" if account.stage.production else "warning",
            "The account is in the sandbox, where only verified addresses get mail.",
            f"Request production access in SES's console, in {account.stage.region}.",
        )
    else:
        yield Finding("ok", "The account is out of the sandbox.")


def _sender(account: Account, sender: str) -> Iterator[Finding]:
    """A verified domain covers its subdomains."""
    labels = sender.rpartition("@")[2].split(".")
    domains = [".".join(labels[start:]) for start in range(len(labels) - 1)]
    ask = account.client("sesv2").get_email_identity
    for name in (*domains, sender):
        identity = unless_missing(ask, "NotFoundException", EmailIdentity=name) or {}
        if not identity.get("VerifiedForSendingStatus"):
            continue
        if identity.get("DkimAttributes", {}).get("Status") == "SUCCESS":
            yield Finding("ok", f"{name} is verified, and signs with DKIM.")
        else:
            fact = f"{name} is verified, but without DKIM letters may be taken for spam."
            yield Finding("warning", fact, f"Set up Easy DKIM for {domains[0]}.")
        return
    remedy = f"Verify {domains[0]} in SES's console, in {account.stage.region}."
    yield Finding("will fail", f"SES has not verified {sender}.", remedy)
