"""`skillnet eval`: how well the configured model writes courses and lessons."""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from skillnet.base.errors import Invalid, Refusal
from skillnet_infra.assets import FIXTURES
from skillnet_infra.demo.company import COURSES

if TYPE_CHECKING:
    from skillnet.base.settings import ModelSettings
    from skillnet.documents.sections import Reading


def evaluate(
    manuals: Annotated[
        list[Path] | None, typer.Argument(help="Without any, the sample manuals.")
    ] = None,
    nodes: Annotated[
        int | None, typer.Option(min=1, help="Measure only so many nodes of each manual.")
    ] = None,
    role: Annotated[
        list[str] | None, typer.Option(help="Write the lessons for this job title. Repeatable.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")] = False,
) -> None:
    """Measure the lessons and questions of the configured model. Real calls cost real money."""
    from skillnet_infra.evaluation.meter import Meter
    from skillnet_infra.evaluation.printout import printout
    from skillnet_infra.evaluation.report import report_on
    from skillnet_infra.evaluation.trial import Trial

    started = time.monotonic()
    meter = Meter(_settings())
    # All are read first, so that a bad file is refused before anything is spent.
    files = manuals or sorted(course.manual for course in COURSES.values())
    readings = [(file.name, _read(file)) for file in files]
    trial = Trial(meter, role or [""], nodes, lambda step: typer.echo(step, err=True))
    outcomes = [trial.of(name, reading) for name, reading in readings]
    verdicts = trial.of_second_reader()
    report = report_on(outcomes, verdicts, meter.models(), meter.calls, time.monotonic() - started)
    typer.echo(report.model_dump_json(indent=2).encode() if as_json else printout(report))


def _settings() -> "ModelSettings":
    from skillnet.base.settings import ModelSettings
    from skillnet_infra.environment import checked

    settings = checked(ModelSettings)
    if settings.llm_fixture_dir or settings.llm_fixture_mode == "record":
        return settings
    return settings.model_copy(update={"llm_fixture_dir": FIXTURES / "answers"})


def _read(file: Path) -> "Reading":
    from skillnet_infra.commands.manual_file import read_file

    try:
        return read_file(file)
    except Refusal as refusal:
        raise Invalid(refusal.code, f"{file}: {refusal.message}") from None
