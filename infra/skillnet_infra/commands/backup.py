"""`skillnet backup` and `skillnet restore`, for a local stage."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console

from skillnet_infra.commands.options import SERVE_DATA, Data
from skillnet_infra.local import encryption_key

if TYPE_CHECKING:
    from skillnet_infra.local.backups import Manifest


def backup(
    file: Annotated[Path, typer.Argument(help="The zip file to write.")], data: Data = SERVE_DATA
) -> None:
    """Save a local stage's database and uploads, whether or not it is running."""
    from skillnet_infra.local import backups

    with Console(stderr=True).status("Backing up…"):
        manifest = backups.back_up(data.expanduser().absolute(), file.expanduser())
    typer.echo(f"Saved {_contents(manifest)} to {file}.")
    typer.echo(f"The key to its secrets is {encryption_key.beside(file)}. Keep that safe too.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `skillnet backup` wrote.")],
    data: Data = SERVE_DATA,
) -> None:
    """Fill an empty local stage from a backup of this release or an earlier one."""
    from skillnet_infra.local import backups

    with Console(stderr=True).status("Restoring…"):
        manifest = backups.restore(file.expanduser(), data.expanduser().absolute())
    made = f"{manifest.made_at:%Y-%m-%d %H:%M} UTC"
    typer.echo(f"Restored {_contents(manifest)}, as of {made}, into {data}.")
    if not (key := encryption_key.beside(file.expanduser())).exists():
        typer.echo(f"There is no {key}, so set any webhook and single sign-on secrets anew.")


def _contents(manifest: "Manifest") -> str:
    named = {"organizations": "organisation", "users": "account", "courses": "course"}
    counts = ((manifest.tables.get(table, 0), name) for table, name in named.items())
    return ", ".join(f"{count} {name}{'' if count == 1 else 's'}" for count, name in counts)
