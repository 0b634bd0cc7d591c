"""What an Office file unzips to, found in little memory before a parser is trusted with it."""

import io
import zipfile
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

_CHUNK = 2**20


class Member(NamedTuple):
    name: str
    size: int
    # Of an XML part, in which each costs a parser far more than its bytes; 0 for anything else.
    tags: int


class Overflow(Exception):
    """It unzips to more than it may."""


def members_of(data: bytes, most_bytes: int) -> list[Member]:
    """Raises what zipfile does for a damaged file."""
    archive, members, total = zipfile.ZipFile(io.BytesIO(data)), [], 0
    if sum(entry.file_size for entry in archive.infolist()) > most_bytes:
        raise Overflow
    for entry in archive.infolist():
        size = tags = 0
        is_xml = entry.filename.lower().endswith((".xml", ".rels"))
        for chunk in _chunks(archive, entry, most_bytes):
            size += len(chunk)
            tags += chunk.count(b"<") - chunk.count(b"</") if is_xml else 0
            if total + size > most_bytes:
                raise Overflow
        total += size
        members.append(Member(entry.filename, size, tags))
    return members


def _chunks(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, most_bytes: int) -> Iterator[bytes]:
    """Past its declared size, as zipfile inflates all of a member before it cuts it to that."""
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile("Office uses no other method, and the others have no bound.")
    unbounded = copy(entry)
    unbounded.file_size = most_bytes + 2 * _CHUNK
    with archive.open(unbounded) as member:
        while chunk := member.read(_CHUNK):
            yield chunk
