"""The `skillnet` command."""

import sys

import typer
from dotenv import load_dotenv

from skillnet.base.errors import Refusal
from skillnet_infra.commands.backup import backup, restore
from skillnet_infra.commands.demo import demo
from skillnet_infra.commands.doctor import doctor
from skillnet_infra.commands.evaluate import evaluate
from skillnet_infra.commands.grade import grade
from skillnet_infra.commands.lesson import lesson
from skillnet_infra.commands.org import org
from skillnet_infra.commands.purge import purge
from skillnet_infra.commands.read import read
from skillnet_infra.commands.redrive import redrive
from skillnet_infra.commands.serve import serve

app = typer.Typer(
    help="Turns a company's manuals into adaptive courses.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(demo)
app.command()(serve)
app.command()(read)
app.command()(lesson)
app.command()(grade)
app.command("eval")(evaluate)
app.command()(backup)
app.command()(restore)
app.command()(doctor)
app.command()(purge)
app.command()(redrive)
app.add_typer(org, name="org")


def main() -> None:
    try:
        load_dotenv(".env", encoding="utf-8-sig")
    except UnicodeDecodeError:
        sys.exit(".env is not UTF-8 text. Save it as UTF-8.")
    try:
        app()
    except Refusal as refusal:
        sys.exit(refusal.message)
    except OSError as error:
        sys.exit(f"{error.filename or 'A file or socket'} cannot be used: {error.strerror}.")
