"""One try of one delivery, signed to the Standard Webhooks specification."""

from datetime import UTC, datetime
from uuid import UUID

import httpx2
from pydantic_core import to_json
from standardwebhooks import Webhook as Signer

from skillnet.base.errors import Refusal
from skillnet.base.outbound.transport import Guarded
from skillnet.base.platform import Platform
from skillnet.base.values import Notice
from skillnet.records.webhooks.retries import Outcome
from skillnet.records.webhooks.webhook import SECRET_PURPOSE, URL_PURPOSE
from skillnet.records.webhooks.webhooks_sql import Due

_SECONDS = 15


def post(platform: Platform, org_id: UUID, due: Due) -> Outcome:
    """The reply's body is never read, so a webhook cannot be used to fetch a page."""
    body = to_json({"type": due.event, "timestamp": due.created_at, "data": due.data})
    try:
        url = platform.vault.decrypt(due.encrypted_url, org_id, URL_PURPOSE)
        secret = platform.vault.decrypt(due.encrypted_secret, org_id, SECRET_PURPOSE)
        request = httpx2.Request("POST", url, content=body, headers=_headers(due, body, secret))
        # Without a client, which would log the address.
        reply = Guarded(platform.settings, _SECONDS, status_only=True).handle_request(request)
    except Refusal as refusal:
        return Outcome(error=Notice(code=refusal.code, message=refusal.message))
    return Outcome(reply_status=reply.status_code)


def _headers(due: Due, body: bytes, secret: str) -> dict[str, str]:
    # The receiver compares it with its own clock.
    sent_at = datetime.now(UTC)
    return {
        "content-type": "application/json",
        "user-agent": "SkillNet",
        "webhook-id": str(due.id),
        "webhook-timestamp": str(int(sent_at.timestamp())),
        "webhook-signature": Signer(secret).sign(str(due.id), sent_at, body),
    }
