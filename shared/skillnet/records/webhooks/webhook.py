"""A webhook and its deliveries, and the forms that make and change one."""

from datetime import datetime, timedelta
from typing import Any, Literal
from uuid import UUID

from pydantic import Field

from skillnet.base.values import Notice, Value

Event = Literal[
    "training.completed", "training.expired", "training.revoked", "training.retraining_required"
]
DeliveryStatus = Literal["pending", "delivered", "failed"]

LOG_KEPT_FOR = timedelta(days=90)
# What each of the two was encrypted for.
URL_PURPOSE, SECRET_PURPOSE = "webhook address", "webhook secret"


class WebhookUpdate(Value):
    # Without one, the address stays as it is.
    url: str | None = None
    events: tuple[Event, ...] = Field(min_length=1, max_length=20)


class NewWebhook(WebhookUpdate):
    url: str


class Webhook(Value):
    id: UUID
    # All that is shown of the address, as the rest may hold a key.
    host: str
    events: tuple[Event, ...]
    created_at: datetime
    # Deliveries that are still to be tried, and those that were given up.
    pending: int
    failed: int


class WebhookWithSecret(Webhook):
    # In this reply and nowhere else.
    secret: str


class WebhookDelivery(Value):
    # Sent as `webhook-id`, the same each time.
    id: UUID
    event: Event | Literal["test"]
    data: dict[str, Any]
    created_at: datetime
    status: DeliveryStatus
    # Since it was last sent again by hand.
    tries: int
    next_try_at: datetime | None
    last_try_at: datetime | None
    # Of the last try: the HTTP status, or why there was none.
    reply_status: int | None
    error: Notice | None
