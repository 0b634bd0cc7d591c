"""Reading Word documents, by way of mammoth's HTML."""

import io
import re
import zipfile
from dataclasses import replace

import mammoth
from lxml import etree

from skillnet.base.values import Notice
from skillnet.documents.formats import check_length
from skillnet.documents.reading import refusals
from skillnet.documents.reading.album import Album
from skillnet.documents.reading.draft import Draft
from skillnet.documents.reading.html import read_html
from skillnet.documents.reading.word.as_shown import HEADING_STYLE, has_changes, spell_out, text_of
from skillnet.documents.reading.word.styles import Element, Numbering, Styles, W

_STYLE_MAP = "\n".join(f"p.{HEADING_STYLE}{level} => h{level}:fresh" for level in range(1, 10))
_CHANGES_ACCEPTED = Notice(
    code="tracked_changes",
    message="The document has tracked changes or struck-out text. "
    "It was read with every change accepted.",
)
_NOTE = re.compile(r'<li id="((?:foot|end)note--?\d+)">(.*?) ?<a href="#[^"]*">↑</a></p></li>')
_NOTE_MARK = re.compile(r'<sup><a href="#((?:foot|end)note--?\d+)"[^>]*>\[\d+\]</a></sup>')


def read_word(data: bytes, album: Album) -> Draft:
    with refusals.as_damage("Word"), zipfile.ZipFile(io.BytesIO(data)) as package:
        main = min(
            name for name in package.namelist() if re.fullmatch(r"word/document\d*\.xml", name)
        )
        document = _xml(package, main)
        check_length(len(text_of(document)) + _length_of_notes(package, document))
        changed = has_changes(document)
        styles = Styles(_xml(package, "word/styles.xml"))
        spell_out(document, styles, Numbering(_xml(package, "word/numbering.xml")))
        html = mammoth.convert_to_html(
            _repacked(package, main, document),
            style_map=_STYLE_MAP,
            include_default_style_map=False,
            include_embedded_style_map=False,
            convert_image=lambda image: [],
        ).value
    draft = read_html(_with_notes_in_place(html), album)
    return replace(draft, warnings=(_CHANGES_ACCEPTED,) if changed else ())


def _length_of_notes(package: zipfile.ZipFile, document: Element) -> int:
    """A note is written out each time that it is cited."""
    total = 0
    for kind in ("footnote", "endnote"):
        notes = _xml(package, f"word/{kind}s.xml")
        lengths = {note.get(f"{W}id"): len(text_of(note)) for note in notes.iter(f"{W}{kind}")}
        marks = document.iter(f"{W}{kind}Reference")
        total += sum(lengths.get(mark.get(f"{W}id"), 0) for mark in marks)
    return total


def _xml(package: zipfile.ZipFile, name: str) -> Element:
    content = package.read(name) if name in package.namelist() else b"<absent/>"
    return etree.fromstring(content, etree.XMLParser(resolve_entities=False))


def _repacked(package: zipfile.ZipFile, main: str, document: Element) -> io.BytesIO:
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as repacked:
        repacked.writestr(main, etree.tostring(document))
        for name in set(package.namelist()) - {main}:
            if name.endswith((".xml", ".rels")):
                repacked.writestr(name, package.read(name))
    return copy


def _with_notes_in_place(html: str) -> str:
    """Each footnote after the paragraph that cites it, and not in the manual's last section."""
    notes = dict(_NOTE.findall(html))
    paragraphs = re.split(r"(?<=</p>)|(?<=</h\d>)", _NOTE.sub("", html))
    return "".join(
        _NOTE_MARK.sub("", paragraph)
        + "".join(f"{notes.get(name, '<p>')}</p>" for name in _NOTE_MARK.findall(paragraph))
        for paragraph in paragraphs
    )
