"""The parts of a Word file, each unzipped only when something refers to it."""

import posixpath
import re
import zipfile
from urllib.parse import unquote

from skillnet.documents.reading.office.markup import Element, parsed
from skillnet.documents.reading.word.numbering import Numbering
from skillnet.documents.reading.word.styles import Styles, W


class Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._names = set(archive.namelist())
        self._parsed: dict[str, Element] = {}
        self._targets: dict[str, dict[str | None, str]] = {}
        self.main = min(it for it in self._names if re.fullmatch(r"word/document\d*\.xml", it))
        self.styles = Styles(self.xml("word/styles.xml"))
        self.numbering = Numbering(self.xml("word/numbering.xml"))
        self.notes = {
            (kind, note.get(f"{W}id")): note
            for kind in ("footnote", "endnote")
            for note in self.xml(f"word/{kind}s.xml")
        }

    def xml(self, name: str) -> Element:
        if name not in self._parsed:
            self._parsed[name] = parsed(self._bytes(name))
        return self._parsed[name]

    def related(self, part: str, link_id: str) -> bytes | None:
        if part not in self._targets:
            folder, file = posixpath.split(part)
            self._targets[part] = {
                link.get("Id"): posixpath.join("/", folder, unquote(link.get("Target", "")))
                for link in self.xml(f"{folder}/_rels/{file}.rels")
                if link.get("TargetMode") != "External"
            }
        return self._bytes(posixpath.normpath(self._targets[part].get(link_id, "")).lstrip("/"))

    def _bytes(self, name: str) -> bytes | None:
        return self._archive.read(name) if name in self._names else None
