"""`skillnet serve`: the local stage, empty."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer
from rich.console import Console

from skillnet.base.errors import Invalid
from skillnet_infra.commands.options import SERVE_DATA, Data, Port
from skillnet_infra.local.address import DEFAULT_PORT

if TYPE_CHECKING:
    from skillnet_infra.local.stage import Stage


def serve(port: Port = DEFAULT_PORT, data: Data = SERVE_DATA) -> None:
    """Run SkillNet on this machine.

    The first admin comes from ADMIN_EMAIL and ADMIN_PASSWORD, or else from a one-time link.
    """
    email, password = os.environ.get("ADMIN_EMAIL"), os.environ.get("ADMIN_PASSWORD")
    if bool(email) != bool(password):
        raise Invalid("admin_incomplete", "Set both ADMIN_EMAIL and ADMIN_PASSWORD, or neither.")
    admin = {"email": email, "password": password, "full_name": "Admin"} if email else None
    event = {"action": "create_organization", "name": "My company", "only_if_none": True}
    with until_stopped(data, port) as stage:
        from skillnet_functions.catalog import OPERATIONS
        from skillnet_infra.local.operating import result_of

        founded = result_of(stage.invoke(OPERATIONS, event | {"admin": admin}))
        if founded and founded["setup_link"]:
            typer.echo(f"Create the first admin at {founded['setup_link']}")


@contextmanager
def until_stopped(data: Path, port: int) -> Iterator["Stage"]:
    """The block prepares the stage, which is then declared ready and runs until it is stopped."""
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, _stop_once)
    with ExitStack() as stack:
        with Console(stderr=True).status("Starting the database and the functions…"):
            from skillnet_infra.local.stage import running_stage

            stage = stack.enter_context(running_stage(data.expanduser().absolute(), port))
        yield stage
        stage.declare_ready()
        typer.echo(f"Mail goes no further than {stage.outbox_url}")
        typer.echo(f"SkillNet is running at {stage.url} with its data in {data}. Ctrl-C stops it.")
        # Not signal.pause(), which sleeps on through a signal that another thread received.
        while True:
            time.sleep(0.2)


def _stop_once(number: int, frame: object) -> None:
    """A second signal, as when make passes on the terminal's, must not cut the clean-up short."""
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.SIG_IGN)
    raise SystemExit(0)
