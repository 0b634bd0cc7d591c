"""`skillnet redrive`: dead letters go back to their queues."""

from typing import Annotated

import typer

from skillnet.base.errors import Unavailable
from skillnet_infra.commands.operating import StageName, operate
from skillnet_infra.commands.options import SERVE_DATA, Data


def redrive(
    queue: Annotated[list[str] | None, typer.Option(help="Only this queue.")] = None,
    open_jobs: Annotated[
        bool,
        typer.Option("--open-jobs", help="Also restart every unfinished job, after a restore."),
    ] = False,
    stage: StageName = None,
    data: Data = SERVE_DATA,
) -> None:
    """Send the messages in the dead-letter queues to their workers again."""
    results = operate(stage, data, {"action": "redrive", **({"queues": queue} if queue else {})})
    for name, result in results.items():
        left = f", {result['unreadable']} unreadable left there" if result["unreadable"] else ""
        typer.echo(f"{name}: {result['sent']} sent again{left}")
    if open_jobs:
        typer.echo(f"Open jobs: {operate(stage, data, {'action': 'resend_open_jobs'})} sent again")
    if not all(result["finished"] for result in results.values()):
        raise Unavailable("redrive_unfinished", "Time ran out first. Run the command again.")
