"""API tokens and webhooks. No token may call any of these."""

from uuid import UUID

from skillnet.base.db.pages import Page
from skillnet.people.api_tokens import tokens
from skillnet.people.api_tokens.token import ApiToken, IssuedToken, NewToken, TokenDeed
from skillnet.records.webhooks import managing
from skillnet.records.webhooks.webhook import (
    DeliveryStatus,
    NewWebhook,
    Webhook,
    WebhookDelivery,
    WebhookUpdate,
    WebhookWithSecret,
)
from skillnet_functions.http.access import Admin, Paged
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("integrations")


@router.post("/tokens", status_code=201)
def create_token(admin: Admin, form: NewToken) -> IssuedToken:
    """It acts for this admin, within its scopes, until it expires or they stop being an admin.

    The token is in this reply and nowhere else. It gets 403 `outside_scopes` on other routes, and
    401 `token_ended` once it has ended.
    """
    return tokens.issue(platform(), admin, form)


@router.get("/tokens")
def list_tokens(admin: Admin) -> Page[ApiToken]:
    """All that are active, and then the newest of those that have ended."""
    return tokens.listed(platform(), admin)


@router.delete("/tokens/{token_id}", status_code=204)
def revoke_token(admin: Admin, token_id: UUID) -> None:
    tokens.revoke(platform(), admin, token_id)


@router.get("/tokens/{token_id}/audit")
def list_token_deeds(admin: Admin, token_id: UUID, window: Paged) -> Page[TokenDeed]:
    return tokens.deeds(platform(), admin, token_id, window)


@router.post("/webhooks", status_code=201)
def add_webhook(admin: Admin, form: NewWebhook) -> WebhookWithSecret:
    return managing.add(platform(), admin, form)


@router.get("/webhooks")
def list_webhooks(admin: Admin) -> Page[Webhook]:
    return managing.listed(platform(), admin)


@router.put("/webhooks/{webhook_id}")
def edit_webhook(admin: Admin, webhook_id: UUID, form: WebhookUpdate) -> Webhook:
    """Deliveries that are still pending go to the new address."""
    return managing.edit(platform(), admin, webhook_id, form)


@router.delete("/webhooks/{webhook_id}", status_code=204)
def remove_webhook(admin: Admin, webhook_id: UUID) -> None:
    """With its log, and whatever has not been delivered."""
    managing.remove(platform(), admin, webhook_id)


@router.post("/webhooks/{webhook_id}/secret")
def replace_webhook_secret(admin: Admin, webhook_id: UUID) -> WebhookWithSecret:
    return managing.replace_secret(platform(), admin, webhook_id)


@router.post("/webhooks/{webhook_id}/test", status_code=202)
def send_webhook_test(admin: Admin, webhook_id: UUID) -> WebhookDelivery:
    return managing.send_test(platform(), admin, webhook_id)


@router.get("/webhooks/{webhook_id}/deliveries")
def list_deliveries(
    admin: Admin, webhook_id: UUID, window: Paged, status: DeliveryStatus | None = None
) -> Page[WebhookDelivery]:
    return managing.deliveries(platform(), admin, webhook_id, status, window)


@router.post("/webhooks/{webhook_id}/resend", status_code=204)
def resend_undelivered(admin: Admin, webhook_id: UUID) -> None:
    """Every delivery that has failed, or is waiting for its next try."""
    managing.send_again(platform(), admin, webhook_id)


@router.post("/webhooks/{webhook_id}/deliveries/{delivery_id}/resend", status_code=204)
def resend_delivery(admin: Admin, webhook_id: UUID, delivery_id: UUID) -> None:
    managing.send_again(platform(), admin, webhook_id, delivery_id)


handler = ApiHandler(router)
