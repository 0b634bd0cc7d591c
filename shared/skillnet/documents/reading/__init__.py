"""Reading a manual as people save it, whatever its format."""

from collections.abc import Callable
from pathlib import PureWindowsPath

from skillnet.base.text import decoded
from skillnet.documents.formats import Format, check_layout, check_upload, format_of
from skillnet.documents.identifying import with_language
from skillnet.documents.reading import refusals
from skillnet.documents.reading.album import Album
from skillnet.documents.reading.assembly import assemble
from skillnet.documents.reading.containers import NAMES, check_container
from skillnet.documents.reading.draft import Draft
from skillnet.documents.reading.html import read_html
from skillnet.documents.reading.markdown import read_markdown
from skillnet.documents.reading.pdf import read_pdf
from skillnet.documents.reading.plain import read_plain
from skillnet.documents.reading.slides import read_slides
from skillnet.documents.reading.word import read_word
from skillnet.documents.sections import Reading

_BINARY: dict[Format, Callable[[bytes, Album], Draft]] = {
    "pdf": read_pdf,
    "docx": read_word,
    "pptx": read_slides,
}
_TEXTUAL: dict[Format, Callable[[str, Album], Draft]] = {
    "markdown": read_markdown,
    "html": read_html,
    "text": lambda source, _: read_plain(source),
}


def read_manual(filename: str, data: bytes) -> Reading:
    """The manual's sections, or an `Invalid` or `TooLarge` refusal that names the cause."""
    return with_language(read_into(Album(), filename, data))


def read_into(album: Album, filename: str, data: bytes) -> Reading:
    """The same, with the pictures left in the album, and its language not yet identified."""
    check_upload(filename, len(data))
    kind = format_of(filename)
    check_container(kind, data)
    if kind in _BINARY:
        draft = _BINARY[kind](data, album)
    else:
        draft = _TEXTUAL[kind](_text(data, kind), album)
    return assemble(draft, PureWindowsPath(filename).stem.replace("_", " "))


def _text(data: bytes, kind: Format) -> str:
    text = decoded(data)
    if text is None:
        raise refusals.wrong_type(NAMES[kind], None)
    check_layout(max(text.count("\n"), text.count("\r"), text.count("<") - text.count("</")))
    return "\n".join(text.splitlines())
