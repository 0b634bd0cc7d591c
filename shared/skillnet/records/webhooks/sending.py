"""Posting the deliveries that are due, with one job at a time for each webhook.

A delivery stays due until a try of it is noted. So whatever becomes of a job or its message, the
next sweep starts another, and a receiver may get a delivery twice but never misses one.
"""

from functools import partial
from uuid import UUID

from skillnet.base import tenants
from skillnet.base.db.database import Tx
from skillnet.base.jobs.job import Kind
from skillnet.base.jobs.run import Run
from skillnet.base.platform import Platform
from skillnet.base.work import Work
from skillnet.records.webhooks import events, retries, webhooks_sql

SEND = Kind("send_webhooks", "webhooks")

# Enough for the delivery in hand.
_RESERVE_SECONDS = 30
# After so many in a row, the rest wait for the next sweep and the worker serves someone else.
_MOST_STRUGGLES = 3


def start_due(platform: Platform, tx: Tx) -> None:
    for webhook_id in webhooks_sql.with_due(tx, platform.now()):
        platform.outbox.start(tx, SEND, webhook_id)


def start_all_due(platform: Platform) -> None:
    def visit(org_id: UUID) -> None:
        with platform.db.tenant(org_id) as tx:
            start_due(platform, tx)

    org_ids = platform.db.look_up(
        lambda tx: webhooks_sql.organizations_with_due(tx, platform.now())
    )
    tenants.run_all(partial(visit, org_id) for org_id in org_ids)


def note_expiries(platform: Platform, only: UUID | None = None) -> None:
    """For every organisation, or `only` one. An expiry has no transaction of its own to join."""

    def visit(org_id: UUID) -> None:
        with platform.db.tenant(org_id) as tx:
            events.expired(tx, platform.now())

    org_ids = [org_id for org_id in tenants.ids(platform.db) if only in (None, org_id)]
    tenants.run_all(partial(visit, org_id) for org_id in org_ids)


def _send_due(platform: Platform, run: Run) -> None:
    # The sweeper loads this module too, and lacks the layer that posting needs.
    from skillnet.records.webhooks.posting import post

    struggles = 0
    while struggles < _MOST_STRUGGLES and run.seconds_left() > _RESERVE_SECONDS:
        run.keep_alive()
        with run.transaction() as tx:
            due = webhooks_sql.next_due(tx, run.job.subject_id, platform.now())
        if due is None:
            break
        outcome = post(platform, run.job.org_id, due)
        with run.transaction() as tx:
            webhooks_sql.note_try(tx, due, retries.after(due, outcome, platform.now()))
        struggles = struggles + 1 if outcome.receiver_struggles else 0
    with run.transaction() as tx:
        run.complete(tx)


SENDING = Work(SEND, _send_due)
