"""`skillnet lesson`: what the gate makes of a lesson program."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

from skillnet.courses.content import UiFormat


def lesson(
    file: Annotated[Path, typer.Argument(help="A lesson program, with or without its answer key.")],
    ui_format: Annotated[
        UiFormat | None,
        typer.Option("--format", help="Explanation and mixed must open with a lead or a callout."),
    ] = None,
) -> None:
    """Print the canonical form of a lesson program, or its errors."""
    # Imported here, so that the other commands start without it.
    from skillnet.learning.lessons.language import InvalidProgram, backend
    from skillnet.learning.lessons.writing.answer_key import split_reply

    try:
        program, _ = split_reply(file.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        _fail(f"{file} is not UTF-8 text. Save it as UTF-8.")
    except OSError as error:
        _fail(f"{file} cannot be read: {error.strerror}.")
    dialect = backend("openui")
    try:
        typer.echo(dialect.serialize(dialect.parse(program, ui_format=ui_format)))
    except InvalidProgram as wrong:
        _fail("\n".join(f"{file}: {problem}" for problem in wrong.problems))


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
