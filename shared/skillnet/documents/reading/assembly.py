"""From a flat run of headings and blocks to sections with paths of their own."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from skillnet.base.errors import Invalid
from skillnet.documents.reading import markers
from skillnet.documents.reading.contents import without_contents
from skillnet.documents.reading.draft import Draft, Heading, Part, SkippedPicture, tidy
from skillnet.documents.reading.nesting import nested
from skillnet.documents.reading.omissions import Omission, warnings_of
from skillnet.documents.reading.ornaments import without_ornaments
from skillnet.documents.reading.typography import UNKNOWN
from skillnet.documents.sections import Block, Reading, Section, free_path
from skillnet.documents.sizes import check_fits_replies

_LONGEST_HEADING = 200
# BCP 47 for a language that has not been identified.
_UNDETERMINED = "und"


def assemble(draft: Draft, name: str) -> Reading:
    """`name` heads the text before the first heading, unless the manual has a title."""
    title = _shortened(tidy(draft.title) or tidy(name) or "Manual")
    read = [part for part in draft.parts if not isinstance(part, Omission)]
    read = without_ornaments(read, draft.page_count)
    parts = list(nested(without_contents(_with_whole_headings(_tidied(read)))))
    parts = _with_captions_on_their_tables(parts)
    if not any(isinstance(part, Block) and part.text for part in parts):
        raise Invalid("no_text", "The file has no text to learn from.")
    if isinstance(parts[0], Block):
        # No heading ranks below it, so the opening text becomes nobody's parent.
        parts.insert(0, Heading(title, float("inf"), parts[0].page))
    sections = tuple(_sections(parts))
    check_fits_replies(sections)
    return Reading(
        sections=sections,
        language=_UNDETERMINED,
        page_count=draft.page_count,
        warnings=draft.warnings + warnings_of(_omissions(draft, title)),
    )


def _omissions(draft: Draft, heading: str) -> Iterator[tuple[Omission, str]]:
    for part in draft.parts:
        if isinstance(part, Heading) and tidy(part.text):
            heading = _shortened(tidy(part.text))
        if isinstance(part, Omission):
            yield part, heading
        elif isinstance(part, SkippedPicture):
            yield Omission(part.cause, part.page), heading
        elif UNKNOWN in part.text:
            yield Omission("unknown_symbols", part.page), heading


def _tidied(parts: Iterable[Part]) -> Iterator[Part]:
    for part in parts:
        laid_out = isinstance(part, Block) and part.kind in ("table", "code")
        text = part.text if laid_out else tidy(part.text)
        shows = isinstance(part, Block) and part.picture
        if not shows and not any(char.isalnum() for char in text):
            continue
        if isinstance(part, SkippedPicture):
            yield Block(kind="paragraph", text=text, page=part.page)
        elif isinstance(part, Block):
            yield part if text == part.text else part.but(text=text)
        elif len(text) > _LONGEST_HEADING:
            # A whole paragraph that was given a heading's style.
            yield Block(kind="paragraph", text=text, page=part.page)
        else:
            yield Heading(text, part.rank, part.page)


def _with_whole_headings(parts: Iterable[Part]) -> list[Part]:
    """`Chapter 3` on a line of its own belongs to the title under it."""
    whole: list[Part] = []
    for part in parts:
        last = whole[-1] if whole else None
        if (
            isinstance(part, Heading)
            and isinstance(last, Heading)
            and markers.is_division_label(last.text)
            and not (markers.section_depth(part.text) or markers.is_division(part.text))
        ):
            rank = min(last.rank, part.rank)
            whole[-1] = Heading(_shortened(f"{last.text} {part.text}"), rank, last.page)
        else:
            whole.append(part)
    return whole


def _with_captions_on_their_tables(parts: Iterable[Part]) -> list[Part]:
    """A picture that floats between the two goes first, or the caption would read as its own."""
    ordered: list[Part] = []
    for part in parts:
        at = len(ordered) - 1
        if isinstance(part, Block) and part.rows:
            while at > 0 and isinstance(it := ordered[at], Block) and it.picture:
                at -= 1
            if at >= 0 and isinstance(it := ordered[at], Block) and it.is_table_caption:
                ordered.append(ordered.pop(at))
        ordered.append(part)
    return ordered


def _shortened(title: str) -> str:
    return textwrap.wrap(title, _LONGEST_HEADING)[0]


def _sections(parts: Sequence[Part]) -> Iterator[Section]:
    headed: list[tuple[Heading, list[Block]]] = []
    for part in parts:
        if isinstance(part, Heading):
            headed.append((part, []))
        else:
            headed[-1][1].append(part)
    above: list[tuple[float, tuple[str, ...]]] = []
    taken: Counter[str] = Counter()
    for heading, blocks in headed:
        while above and above[-1][0] >= heading.rank:
            above.pop()
        path = free_path(above[-1][1] if above else (), heading.text, taken)
        above.append((heading.rank, path))
        yield Section(
            heading=heading.text,
            level=len(path),
            path=path,
            page=heading.page,
            blocks=tuple(blocks),
        )
