"""Choosing the stage that an operation goes to."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console

from skillnet.base.errors import Invalid
from skillnet_infra.commands.options import SERVE_DATA

StageName = Annotated[
    str | None, typer.Option("--stage", help="A deployed stage of cdk.json. Else the local one.")
]


def operate(stage: str | None, data: Path, event: Mapping[str, object]) -> Any:
    from skillnet_infra.aws import operating as deployed
    from skillnet_infra.local import operating as local

    if stage is not None and data != SERVE_DATA:
        raise Invalid("two_stages", "Give --stage or --data, not both.")
    with Console(stderr=True).status("Waiting for the stage…"):
        if stage is not None:
            return deployed.operate(stage, event)
        return local.operate(data.expanduser().absolute(), event)
