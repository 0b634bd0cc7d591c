"""What follows one try of a delivery. Pure."""

from datetime import datetime, timedelta
from http import HTTPStatus

from skillnet.base.values import Notice, Value
from skillnet.records.webhooks.webhook import WebhookDelivery

# The schedule that the Standard Webhooks specification suggests: ten tries in about three days.
WAITS = (
    timedelta(seconds=5),
    *(timedelta(minutes=minutes) for minutes in (5, 30)),
    *(timedelta(hours=hours) for hours in (2, 5, 10, 14, 20, 24)),
)


class Outcome(Value):
    reply_status: int | None = None
    error: Notice | None = None

    @property
    def accepted(self) -> bool:
        return self.reply_status in range(200, 300)

    @property
    def receiver_struggles(self) -> bool:
        """Unlike a refusal of this one message, it says that the next would fare no better."""
        return self.reply_status in (None, 429, 502, 503, 504)


def after(delivery: WebhookDelivery, outcome: Outcome, now: datetime) -> WebhookDelivery:
    tried = delivery.but(**dict(outcome), tries=delivery.tries + 1, last_try_at=now)
    if outcome.accepted:
        return tried.but(status="delivered", next_try_at=None)
    if tried.tries > len(WAITS) or outcome.reply_status == HTTPStatus.GONE:
        return tried.but(status="failed", next_try_at=None)
    return tried.but(next_try_at=now + WAITS[delivery.tries])
