"""Reading a manual in the app. An admin may read any; others, those of their courses."""

from collections.abc import Iterator, Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Notice, Value
from skillnet.courses import grants, pictures
from skillnet.documents import library, original_page
from skillnet.documents.formats import format_of
from skillnet.documents.original_page import OriginalPage
from skillnet.documents.pictures import stored
from skillnet.documents.sections import Picture, Section
from skillnet.learning.manuals import access_sql
from skillnet.people.actor import Actor

# What one reply holds: a few minutes of reading.
_MOST_CHARACTERS = 30_000
_MOST_SECTIONS = 40
# So that a run of short blocks, or of pictures with no caption, ends too.
_CHARACTERS_A_BLOCK = 100


class ContentsEntry(Value):
    position: int
    key: str
    heading: str
    level: int


class ManualContents(Value):
    filename: str
    version: int
    language: Language | None
    corrected: bool
    # A PDF's pages can be shown as they look.
    has_original_pages: bool
    # For an admin: what could not be read.
    warnings: tuple[Notice, ...]
    sections: list[ContentsEntry]


class ShownSection(Section):
    position: int
    # The place of the first of `blocks`. Over 0, the section goes on from the reply before.
    first_block: int
    # Its blocks would answer a pre-test that the reader has open.
    withheld: bool


class Place(Value):
    section: int
    block: int


class ManualText(Value):
    sections: list[ShownSection]
    next: Place | None


def contents(platform: Platform, actor: Actor, document_id: UUID) -> ManualContents:
    with platform.db.tenant(actor.org_id) as tx:
        _admit(tx, actor, document_id)
        document = library.require_ready(tx, document_id)
        sections = library.headings(tx, document_id)
        warned = grants.holds_manual(tx, actor, document_id)
    return ManualContents(
        **dict(document) | {"warnings": document.warnings if warned else ()},
        has_original_pages=format_of(document.filename) == "pdf",
        sections=[
            ContentsEntry(position=position, key=section.key, **dict(section))
            for position, section in enumerate(sections, 1)
        ],
    )


def text(platform: Platform, actor: Actor, document_id: UUID, start: Place) -> ManualText:
    with platform.db.tenant(actor.org_id) as tx:
        withheld = _admit(tx, actor, document_id)
        library.require_ready(tx, document_id)
        sections = library.sections_from(tx, document_id, start.section, _MOST_SECTIONS + 1)
    shown: list[ShownSection] = []
    room = _MOST_CHARACTERS
    for section in _shown(sections, start, withheld):
        if room <= 0 or len(shown) == _MOST_SECTIONS:
            return ManualText(sections=shown, next=Place(section=section.position, block=0))
        for count, block in enumerate(section.blocks):
            if room <= 0:
                rest = Place(section=section.position, block=section.first_block + count)
                begun = section.but(blocks=section.blocks[:count])
                return ManualText(sections=[*shown, begun], next=rest)
            room -= len(block.text) + _CHARACTERS_A_BLOCK
        shown.append(section)
    return ManualText(sections=shown, next=None)


def page(
    platform: Platform, actor: Actor, document_id: UUID, number: int, quote: str
) -> OriginalPage:
    with platform.db.tenant(actor.org_id) as tx:
        if _admit(tx, actor, document_id):
            # A page cannot be shown in part.
            raise Conflict("probe_open", "Answer the pre-test of this node first.")
        file = original_page.of(tx, document_id)
    return file.page(platform.settings.upload_bucket, number, quote)


def picture(platform: Platform, actor: Actor, name: str) -> Picture:
    with platform.db.tenant(actor.org_id) as tx:
        return _admit_to_picture(tx, actor, name)


def picture_file(platform: Platform, actor: Actor, name: str) -> bytes:
    with platform.db.tenant(actor.org_id) as tx:
        _admit_to_picture(tx, actor, name)
        return stored.webp(tx, name)


def _admit(tx: Tx, actor: Actor, document_id: UUID) -> set[str]:
    """The keys of the sections that are withheld from them."""
    if grants.holds_manual(tx, actor, document_id):
        return set()
    if not pictures.any_shows_manual(tx, access_sql.courses_of(tx, actor), document_id):
        raise NotFound("document")
    return access_sql.under_pre_test(tx, actor.id, document_id)


def _admit_to_picture(tx: Tx, actor: Actor, name: str) -> Picture:
    if grants.holds_picture(tx, actor, name) or pictures.any_shows_picture(
        tx, access_sql.courses_of(tx, actor), name
    ):
        return stored.require(tx, name)
    raise NotFound("picture")


def _shown(sections: Sequence[Section], start: Place, withheld: set[str]) -> Iterator[ShownSection]:
    for position, section in enumerate(sections, start.section):
        first = start.block if position == start.section else 0
        closed = section.key in withheld
        yield ShownSection(
            **dict(section.but(blocks=() if closed else section.blocks[first:])),
            position=position,
            first_block=first,
            withheld=closed,
        )
