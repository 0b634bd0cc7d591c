"""`skillnet read`: how a manual is understood."""

import json
from pathlib import Path
from typing import Annotated

import typer


def read(
    file: Annotated[
        Path, typer.Argument(help="A PDF, Word, PowerPoint, Markdown, HTML or text file.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")] = False,
) -> None:
    """Show the sections that SkillNet finds in a manual."""
    from skillnet.base.errors import Refusal
    from skillnet_infra.commands.manual_file import read_file

    try:
        reading = read_file(file)
    except (OSError, Refusal) as error:
        cause = f"Cannot open {file}: {error.strerror}." if isinstance(error, OSError) else error
        typer.echo(cause, err=True)
        raise typer.Exit(1) from None

    if as_json:
        sections = [
            {"heading": it.heading, "level": it.level, "page": it.page, "text": it.text}
            for it in reading.sections
        ]
        pictures = [
            {"section": section.heading, "page": block.page, "caption": block.text}
            for section in reading.sections
            for block in section.pictures
        ]
        result = {
            "sections": sections,
            "pictures": pictures,
            "warnings": [warning.message for warning in reading.warnings],
            "language": reading.language,
            "page_count": reading.page_count,
        }
        typer.echo(json.dumps(result, ensure_ascii=False, indent=2).encode())
        return
    for section in reading.sections:
        page = f" (page {section.page})" if section.page else ""
        typer.secho(f"{'#' * section.level} {section.heading}{page}\n", bold=True)
        shown = [
            block.but(text=f"[Picture] {block.text}".strip()) if block.picture else block
            for block in section.blocks
        ]
        if shown:
            typer.echo(f"{section.but(blocks=tuple(shown)).text}\n")
    for warning in reading.warnings:
        typer.echo(f"Warning: {warning.message}", err=True)
