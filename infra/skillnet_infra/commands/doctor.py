"""`skillnet doctor`: what a first deployment would fail on."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

_COLOURS = {"ok": "green", "warning": "yellow", "will fail": "red", "not checked": "magenta"}
# 2 is for a mistake in the command itself.
_FAILS, _INCOMPLETE = 1, 3


def doctor(stage: Annotated[str, typer.Option(help="A stage of cdk.json.")]) -> None:
    """Read an AWS account, and say what deploying a stage would fail on. It changes nothing."""
    from skillnet_infra.aws.stages import stage_named, stages_in
    from skillnet_infra.doctor.examination import examine

    verdicts: Counter[str] = Counter()
    for subject, finding in examine(stage_named(stage, stages_in(Path("cdk.json")))):
        verdicts[finding.verdict] += 1
        verdict = typer.style(f"{finding.verdict:<12}", fg=_COLOURS[finding.verdict])
        typer.echo(f"{verdict} {subject}: {finding.fact}")
        if finding.remedy:
            typer.echo(f"{'':<12} {finding.remedy}")
    typer.echo("\n" + ", ".join(f"{verdict}: {verdicts[verdict]}" for verdict in _COLOURS))
    if verdicts["will fail"]:
        raise typer.Exit(_FAILS)
    if verdicts["not checked"]:
        raise typer.Exit(_INCOMPLETE)
