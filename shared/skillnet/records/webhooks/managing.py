"""What an admin does with webhooks and their log."""

from base64 import b64encode
from secrets import token_bytes
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, Window
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.people import audit_log
from skillnet.people.actor import Actor
from skillnet.people.changes import lock_staff
from skillnet.records.webhooks import sending, webhooks_sql
from skillnet.records.webhooks.webhook import (
    SECRET_PURPOSE,
    URL_PURPOSE,
    DeliveryStatus,
    NewWebhook,
    Webhook,
    WebhookDelivery,
    WebhookUpdate,
    WebhookWithSecret,
)
from skillnet.records.webhooks.webhooks_sql import Address

MOST_WEBHOOKS = 10


def add(platform: Platform, admin: Actor, form: NewWebhook) -> WebhookWithSecret:
    address = _address(platform, admin, form.url)
    secret, encrypted = _new_secret(platform, admin)
    with platform.db.tenant(admin.org_id) as tx:
        lock_staff(tx)
        if len(webhooks_sql.webhooks(tx)) >= MOST_WEBHOOKS:
            message = f"There are {MOST_WEBHOOKS} webhooks already. Remove one first."
            raise Conflict("too_many_webhooks", message, most=MOST_WEBHOOKS)
        events = sorted(set(form.events))
        webhook_id = webhooks_sql.insert(tx, address, encrypted, events, platform.now())
        return WebhookWithSecret(
            **dict(_log(tx, admin, "webhook_added", webhook_id)), secret=secret
        )


def listed(platform: Platform, admin: Actor) -> Page[Webhook]:
    with platform.db.tenant(admin.org_id) as tx:
        return Page(items=webhooks_sql.webhooks(tx))


def edit(platform: Platform, admin: Actor, webhook_id: UUID, form: WebhookUpdate) -> Webhook:
    address = dict(_address(platform, admin, form.url)) if form.url else {}
    with platform.db.tenant(admin.org_id) as tx:
        webhooks_sql.change(tx, webhook_id, events=sorted(set(form.events)), **address)
        return _log(tx, admin, "webhook_edited", webhook_id)


def replace_secret(platform: Platform, admin: Actor, webhook_id: UUID) -> WebhookWithSecret:
    secret, encrypted = _new_secret(platform, admin)
    with platform.db.tenant(admin.org_id) as tx:
        webhooks_sql.change(tx, webhook_id, encrypted_secret=encrypted)
        webhook = _log(tx, admin, "webhook_secret_replaced", webhook_id)
    return WebhookWithSecret(**dict(webhook), secret=secret)


def remove(platform: Platform, admin: Actor, webhook_id: UUID) -> None:
    with platform.db.tenant(admin.org_id) as tx:
        _log(tx, admin, "webhook_removed", webhook_id)
        webhooks_sql.delete(tx, webhook_id)


def send_test(platform: Platform, admin: Actor, webhook_id: UUID) -> WebhookDelivery:
    with platform.db.tenant(admin.org_id) as tx:
        _require(tx, webhook_id)
        delivery = webhooks_sql.add_test(tx, webhook_id, platform.now())
        sending.start_due(platform, tx)
    return delivery


def deliveries(
    platform: Platform, admin: Actor, webhook_id: UUID, only: DeliveryStatus | None, window: Window
) -> Page[WebhookDelivery]:
    """Whoever watches the log does not wait for the sweeper."""
    with platform.db.tenant(admin.org_id) as tx:
        _require(tx, webhook_id)
        sending.start_due(platform, tx)
        platform.outbox.resend_overdue(tx, [webhook_id])
        return window.page(webhooks_sql.deliveries(tx, webhook_id, only, window))


def send_again(
    platform: Platform, admin: Actor, webhook_id: UUID, delivery_id: UUID | None = None
) -> None:
    """That delivery, or else every one that has not arrived."""
    with platform.db.tenant(admin.org_id) as tx:
        _require(tx, webhook_id)
        if not webhooks_sql.make_due(tx, webhook_id, delivery_id, platform.now()) and delivery_id:
            raise NotFound("delivery")
        sending.start_due(platform, tx)


def _address(platform: Platform, admin: Actor, typed: str) -> Address:
    # The function that serves the OpenAPI document loads this module too, without that layer.
    from skillnet.base.outbound import addresses

    url = addresses.checked(typed, allow_loopback=platform.settings.allow_loopback_addresses)
    encrypted = platform.vault.encrypt(str(url), admin.org_id, URL_PURPOSE)
    return Address(host=url.netloc.decode(), encrypted_url=encrypted)


def _new_secret(platform: Platform, admin: Actor) -> tuple[str, str]:
    """To show, and to store."""
    secret = f"whsec_{b64encode(token_bytes(32)).decode()}"
    return secret, platform.vault.encrypt(secret, admin.org_id, SECRET_PURPOSE)


def _require(tx: Tx, webhook_id: UUID) -> Webhook:
    if found := webhooks_sql.webhooks(tx, webhook_id):
        return found[0]
    raise NotFound("webhook")


def _log(tx: Tx, admin: Actor, action: str, webhook_id: UUID) -> Webhook:
    webhook = _require(tx, webhook_id)
    detail = webhook.model_dump(include={"id", "host", "events"})
    audit_log.record(tx, admin.id, action, detail, subject="organization")
    return webhook
