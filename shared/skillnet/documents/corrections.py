"""Correcting how a manual was read.

Evidence points at a manual's sections, so they are never rewritten. Corrections make a copy, in
which each one shows what stood there before. A course takes it up like any new version.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from pathlib import PurePosixPath
from typing import Annotated
from uuid import UUID

from pydantic import Field, StringConstraints

from skillnet.base.catalogs import say
from skillnet.base.errors import Invalid
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.documents import chunks_sql, documents_sql, files, library
from skillnet.documents.chunks import chunks_of
from skillnet.documents.document import Document
from skillnet.documents.formats import check_length
from skillnet.documents.pictures import pictures_sql
from skillnet.documents.sections import Block, Correction, Section, free_path
from skillnet.documents.sizes import check_fits_replies
from skillnet.people import audit_log
from skillnet.people.actor import Actor

_LONGEST_HEADING = 200
_LONGEST_STEM = 230

_Text = Annotated[str, StringConstraints(max_length=20_000)]


class Change(Value):
    # The section's `position`, from 1.
    section: int = Field(ge=1)
    # The block's place in the section, from 0. Left out, the heading is meant.
    block: int | None = Field(None, ge=0)
    # A picture's text is its caption. Any other block with no text is left out of courses.
    text: _Text = ""
    # For a table, in place of `text`.
    rows: tuple[tuple[_Text, ...], ...] = ()


class Changes(Value):
    corrections: tuple[Change, ...] = Field((), max_length=500)
    # For a manual that was taken for another language.
    language: Language | None = None


def correct(platform: Platform, admin: Actor, document_id: UUID, form: Changes) -> Document:
    with platform.db.tenant(admin.org_id) as tx:
        original = library.require_ready(tx, document_id)
        sections = library.sections(tx, document_id)
        language = form.language or original.language
        if form.corrections or language == original.language:
            sections = corrected(sections, form.corrections, platform.now())
        name = _name_of_copy(original.but(language=language))
        copy = documents_sql.insert_corrected(tx, document_id, name, language, admin.id)
        assert copy.language is not None
        documents_sql.insert_sections(tx, copy.id, sections)
        chunks_sql.insert(tx, copy.id, chunks_of(sections), copy.language)
        hashes = {b.picture.hash for section in sections for b in section.blocks if b.picture}
        pictures_sql.add_to_document(tx, copy.id, hashes)
        detail = {"original_id": document_id, "corrections": len(form.corrections)}
        audit_log.record(tx, admin.id, "manual_corrected", detail, subject=f"document:{copy.id}")
        platform.outbox.start(tx, library.EMBED, copy.id)
        # A file of its own, so that either manual can be deleted without the other.
        version = documents_sql.file_version(tx, document_id)
        bucket = platform.settings.upload_bucket
        version = files.copy(bucket, admin.org_id, document_id, version, copy.id)
        documents_sql.set_file_version(tx, copy.id, version)
    return copy


def corrected(manual: Sequence[Section], changes: Sequence[Change], now: datetime) -> list[Section]:
    sections = list(manual)
    for change in changes:
        at = change.section - 1
        if at >= len(sections) or (change.block or -1) >= len(sections[at].blocks):
            raise _no_such_passage()
        if change.block is None:
            sections[at] = _with_heading(sections[at], change, now)
            continue
        if not (blocks := list(sections[at].blocks)):
            raise _no_such_passage()
        blocks[change.block] = _with_text(blocks[change.block], change, now)
        sections[at] = sections[at].but(blocks=tuple(blocks))
    if sections == list(manual):
        raise Invalid("nothing_corrected", "These corrections change nothing.")
    check_length(sum(len(section.text) for section in sections))
    renamed = _with_paths(sections)
    check_fits_replies(renamed)
    return renamed


def _no_such_passage() -> Invalid:
    return Invalid("no_such_passage", "The manual has no such heading or passage.")


def _with_heading(section: Section, change: Change, now: datetime) -> Section:
    heading = " ".join(change.text.split())
    if not 0 < len(heading) <= _LONGEST_HEADING:
        raise Invalid("bad_heading", f"A heading has from 1 to {_LONGEST_HEADING} characters.")
    record = _record(section.heading, section.correction, heading, now)
    return section.but(heading=heading, correction=record)


def _with_text(block: Block, change: Change, now: datetime) -> Block:
    rows: tuple[tuple[str, ...], ...] = ()
    if block.kind == "table":
        rows = tuple(tuple(cell.strip() for cell in row) for row in change.rows)
        rows = tuple(row for row in rows if any(row))
        if change.text or len({len(row) for row in rows}) > 1:
            raise Invalid("bad_table", "A table is corrected by its rows, all of the same width.")
        text = "\n".join(" | ".join(" ".join(cell.split()) for cell in row) for row in rows)
    elif change.rows:
        raise Invalid("bad_table", "A table is corrected by its rows, all of the same width.")
    else:
        text = change.text.rstrip() if block.kind == "code" else " ".join(change.text.split())
    return block.but(
        text=text, rows=rows, correction=_record(block.text, block.correction, text, now)
    )


def _record(
    before: str, earlier: Correction | None, after: str, now: datetime
) -> Correction | None:
    """`was` is always what was read from the file, however often it is corrected."""
    if after == before:
        return earlier
    was = earlier.was if earlier else before
    return None if after == was else Correction(was=was, at=now)


def _with_paths(sections: Sequence[Section]) -> list[Section]:
    """A heading is part of the path of every section under it."""
    paths: dict[tuple[str, ...], tuple[str, ...]] = {(): ()}
    taken: Counter[str] = Counter()
    for section in sections:
        paths[section.path] = free_path(paths[section.path[:-1]], section.heading, taken)
    return [section.but(path=paths[section.path]) for section in sections]


def _name_of_copy(original: Document) -> str:
    """Wherever the file is named, as on a certificate's evidence, it shows to be corrected."""
    if original.corrected:
        return original.filename
    suffix = PurePosixPath(original.filename).suffix
    stem = original.filename.removesuffix(suffix)[:_LONGEST_STEM]
    return say(original.language, "{name} (corrected)", name=stem) + suffix
