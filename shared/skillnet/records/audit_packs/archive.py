"""The pack's zip file, written bit by bit so that none of it is held in memory."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from skillnet.base.spreadsheet import as_csv
from skillnet.base.values import Language
from skillnet.records.audit_packs import words
from skillnet.records.audit_packs.words import Sheet


class Archive:
    """A zip takes one member at a time, so the sheets grow beside it and go in last."""

    def __init__(self, folder: Path, sheets: Iterable[Sheet], language: Language) -> None:
        self.path = folder / "pack.zip"
        self.sheets = {sheet: folder / f"{sheet}.csv" for sheet in sheets}
        self._language = language
        self._zip = ZipFile(self.path, "w", ZIP_DEFLATED, compresslevel=3)
        for sheet, path in self.sheets.items():
            path.write_bytes(as_csv([words.headings(sheet, language)]))

    def add_rows(self, sheet: Sheet, rows: Iterable[Sequence[object]]) -> None:
        worded = [list(row) for row in rows]
        for place in words.CODED.get(sheet, ()):
            for row in worded:
                row[place] = row[place] and words.said(str(row[place]), self._language)
        with self.sheets[sheet].open("ab") as file:
            file.write(as_csv(worded).removeprefix(BOM_UTF8))

    def add_file(self, name: str, content: bytes, *, compress: bool = True) -> None:
        """The name is ours, never a user's text."""
        self._zip.writestr(name, content, ZIP_DEFLATED if compress else ZIP_STORED)

    def finish(self) -> None:
        for path in self.sheets.values():
            self._zip.write(path, path.name)
        self.close()

    def close(self) -> None:
        self._zip.close()
