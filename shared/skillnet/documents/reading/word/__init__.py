"""Reading Word documents.

The markup is walked here. A converter to HTML drops, without a word, what HTML has no tag for:
equations, symbol fonts, charts, list letters, and the cells that a row skips.
"""

import io
import zipfile

from skillnet.base.values import Notice
from skillnet.documents.reading import refusals
from skillnet.documents.reading.album import Album
from skillnet.documents.reading.draft import Draft
from skillnet.documents.reading.flow import settled
from skillnet.documents.reading.word.body import Story
from skillnet.documents.reading.word.package import Package
from skillnet.documents.reading.word.styles import W

_CHANGES = tuple(W + name for name in ("ins", "del", "moveFrom", "moveTo"))
_CHANGES_ACCEPTED = Notice(
    code="tracked_changes",
    message="The document has tracked changes. It was read with every change accepted.",
)


def read_word(data: bytes, album: Album) -> Draft:
    with refusals.as_damage("Word"), zipfile.ZipFile(io.BytesIO(data)) as archive:
        package = Package(archive)
        document = package.xml(package.main)
        (body,) = document.iterfind(f"{W}body")
        parts = settled(Story(package, package.main, album).pieces(body))
        stories = (document, package.xml("word/footnotes.xml"), package.xml("word/endnotes.xml"))
        changed = any(True for story in stories for _ in story.iter(*_CHANGES))
    return Draft(parts, warnings=(_CHANGES_ACCEPTED,) if changed else ())
