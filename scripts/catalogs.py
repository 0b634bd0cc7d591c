"""Brings the gettext catalogs into line with the source. Name a language to start its catalog."""

import ast
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from skillnet.base.catalogs import FOLDER

ROOT = Path(__file__).parents[1]
_SOURCES = ("shared/skillnet", "functions/skillnet_functions", "infra/skillnet_infra")
_MESSAGE_ARGUMENTS = {
    "say": slice(1, 2),
    "translatable": slice(0, 1),
    "translated": slice(1, 2),
}


def messages() -> set[str]:
    files = (path for source in _SOURCES for path in (ROOT / source).rglob("*.py"))
    return {message for path in files for message in messages_in(path.read_text("utf-8"))}


def messages_in(source: str) -> Iterator[str]:
    """Babel's own extractor would take the key of `say(language, TABLE["key"])` for a message."""
    if "catalogs" not in source:
        return
    for call in ast.walk(ast.parse(source)):
        if not isinstance(call, ast.Call):
            continue
        name = ast.unparse(call.func).removeprefix("catalogs.")
        given = call.args[_MESSAGE_ARGUMENTS.get(name, slice(0))]
        if any(isinstance(each, ast.JoinedStr | ast.IfExp | ast.BinOp) for each in given):
            raise ValueError(f"No catalog can hold a message that is computed: {ast.unparse(call)}")
        yield from (str(each.value) for each in given if isinstance(each, ast.Constant))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(path: Path, wanted: set[str]) -> list[str]:
    """Rewrites one catalog, and returns what it has yet to translate."""
    catalog = read(path) if path.exists() else Catalog(locale=path.stem.replace("-", "_"))
    known = {each.id: each.string for each in catalog if each.id and not each.fuzzy}
    for old in [each.id for each in catalog if each.id]:
        catalog.delete(old)
    for message in wanted:
        catalog.add(message, known.get(message)).flags.clear()
    # Sorted, unwrapped, and with no dates or line numbers, so that changes seldom collide.
    entries = BytesIO()
    write_po(entries, catalog, width=0, no_location=True, omit_header=True, sort_output=True)
    header = (
        f'msgid ""\nmsgstr ""\n"Language: {catalog.locale_identifier}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {catalog.plural_forms}\\n"\n\n'
    )
    path.write_bytes(header.encode() + entries.getvalue())
    return [message for message in wanted if not known.get(message)]


if __name__ == "__main__":
    found = messages()
    for po in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{tag}.po" for tag in sys.argv[1:])}):
        for untranslated in update(po, found):
            print(f"{po.relative_to(ROOT)} lacks: {untranslated}")
