"""Which files may be manuals. No parser is imported here, so API functions can ask cheaply."""

from pathlib import PurePosixPath
from typing import Literal

from skillnet.base.errors import Invalid, TooLarge

Format = Literal["pdf", "docx", "pptx", "markdown", "html", "text"]

MEGABYTE = 1024 * 1024
MOST_BYTES = 50 * MEGABYTE
MOST_UNZIPPED_BYTES = 300 * MEGABYTE
MOST_PAGES = 1000
# Generous for a page as Word writes it. A parser needs a hundred bytes or more for each.
_TAGS_A_PAGE = 2000
_XML_BYTES_A_PAGE = 100_000
# A densely printed page, to measure the formats that have none.
_CHARACTERS_A_PAGE = 5000

FORMATS: dict[str, Format] = {
    ".pdf": "pdf",
    ".docx": "docx",
    ".pptx": "pptx",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".txt": "text",
}
_OLD_OFFICE = {".doc": "Word", ".ppt": "PowerPoint"}


def format_of(filename: str) -> Format:
    extension = PurePosixPath(filename.strip()).suffix.lower()
    if extension in _OLD_OFFICE:
        raise old_office_format(extension)
    if extension not in FORMATS:
        raise Invalid(
            "unsupported_format",
            "This kind of file cannot be read. A manual's name must end in "
            ".pdf, .docx, .pptx, .md, .html or .txt.",
        )
    return FORMATS[extension]


def check_upload(filename: str, size_bytes: int) -> None:
    """Refuse what can be refused from a file's name and size alone."""
    format_of(filename)
    if size_bytes <= 0:
        raise Invalid("empty_file", "The file is empty.")
    if size_bytes > MOST_BYTES:
        raise TooLarge(
            "file_too_large",
            f"The file is over the limit of {MOST_BYTES // MEGABYTE} MB. "
            "Split it, or save it with smaller pictures.",
            limit=MOST_BYTES,
        )


def check_pages(count: int) -> None:
    if count > MOST_PAGES:
        raise TooLarge(
            "too_many_pages",
            f"The manual has {count:,} pages, over the limit of {MOST_PAGES:,}. Split it in parts.",
            limit=MOST_PAGES,
        )


def check_length(characters: int) -> None:
    if characters > MOST_PAGES * _CHARACTERS_A_PAGE:
        raise _overfull("text")


def check_layout(tags_or_lines: int, xml_bytes: int = 0) -> None:
    """For before parsing, when the length of the text is not known."""
    if tags_or_lines > MOST_PAGES * _TAGS_A_PAGE or xml_bytes > MOST_PAGES * _XML_BYTES_A_PAGE:
        raise _overfull("content")


def _overfull(what: str) -> TooLarge:
    return TooLarge(
        "too_many_pages",
        f"The manual's {what} would fill more than the limit of {MOST_PAGES:,} pages. "
        "Split it in parts.",
        limit=MOST_PAGES,
    )


def old_office_format(extension: str) -> Invalid:
    return Invalid(
        "old_office_format",
        f"This is an old {_OLD_OFFICE[extension]} file ({extension}). "
        f"Open it and save it as {extension}x or as a PDF.",
    )
