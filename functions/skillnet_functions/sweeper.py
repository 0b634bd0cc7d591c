"""Sends again the jobs whose message or worker was lost, and starts due webhooks."""

from importlib import import_module
from typing import Any

from skillnet.base.work import sweep
from skillnet.records.webhooks.sending import start_all_due
from skillnet_functions.catalog import WORKERS
from skillnet_functions.logs import invocation
from skillnet_functions.runtime import platform


def handler(event: dict[str, Any], context: object) -> dict[str, int]:
    with invocation(context):
        try:
            return {"resent": resend(bool(event.get("all_workers_stopped")))}
        finally:
            start_all_due(platform())


def resend(all_workers_stopped: bool) -> int:
    """`all_workers_stopped` says that no lease is worth waiting for, as after a restore."""
    works = [work for worker in WORKERS for work in import_module(worker.module).handler.works]
    return sweep(platform(), works, all_workers_stopped)
