"""Checking that a file is what its name says, before a parser is trusted with it."""

import io
import zipfile

from skillnet.base import zipped
from skillnet.base.errors import Invalid, TooLarge
from skillnet.documents.formats import (
    MEGABYTE,
    MOST_UNZIPPED_BYTES,
    Format,
    check_layout,
    old_office_format,
)
from skillnet.documents.reading import refusals

NAMES: dict[Format, str] = {
    "pdf": "PDF",
    "docx": "Word",
    "pptx": "PowerPoint",
    "markdown": "Markdown",
    "html": "web page",
    "text": "text",
}
_OFFICE_FOLDERS = {"word": "Word", "ppt": "PowerPoint", "xl": "spreadsheet"}
_SIGNATURES = {
    b"%PDF-": "PDF",
    b"{\\rtf": "Rich Text",
    b"\x89PNG": "picture",
    b"\xff\xd8\xff": "picture",
    b"GIF8": "picture",
}
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def check_container(kind: Format, data: bytes) -> None:
    if data.startswith(_COMPOUND_FILE):
        raise _compound_file_refusal(kind, data)
    if data.startswith(b"PK\x03\x04"):
        actual: str | None = _office_name(kind, data)
    elif kind == "pdf" and b"%PDF-" in data[:1024]:
        actual = "PDF"
    else:
        actual = next((name for it, name in _SIGNATURES.items() if data.startswith(it)), None)
    if actual != (NAMES[kind] if kind in ("pdf", "docx", "pptx") else None):
        raise refusals.wrong_type(NAMES[kind], actual)


def _compound_file_refusal(kind: Format, data: bytes) -> Invalid:
    """Office keeps both its old formats and its encrypted files in this container."""
    if "EncryptedPackage".encode("utf-16-le") in data:
        return refusals.password_protected()
    return old_office_format(".ppt" if kind == "pptx" else ".doc")


def _office_name(kind: Format, data: bytes) -> str:
    with refusals.as_damage(NAMES[kind]):
        if any(entry.flag_bits & 1 for entry in zipfile.ZipFile(io.BytesIO(data)).infolist()):
            raise refusals.password_protected()
        members = _members(data)
    parts = [member for member in members if member.tags]
    check_layout(sum(part.tags for part in parts), sum(part.size for part in parts))
    folders = {member.name.split("/")[0] for member in members}
    return next((name for folder, name in _OFFICE_FOLDERS.items() if folder in folders), "ZIP")


def _members(data: bytes) -> list[zipped.Member]:
    try:
        return zipped.members_of(data, MOST_UNZIPPED_BYTES)
    except zipped.Overflow:
        raise TooLarge(
            "unzipped_too_large",
            f"Unzipped, the file is over the limit of {MOST_UNZIPPED_BYTES // MEGABYTE} MB. "
            "Split it, or save it with smaller pictures.",
            limit=MOST_UNZIPPED_BYTES,
        ) from None
