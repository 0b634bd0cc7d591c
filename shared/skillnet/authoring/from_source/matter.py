"""Telling a manual's body from its front and back matter."""

from collections.abc import Sequence

from skillnet.authoring.from_source.headings import has_address, plain
from skillnet.authoring.from_source.lexicon import pattern
from skillnet.base.text import fold
from skillnet.documents.sections import Section

_ANYWHERE = pattern(r"""^(?:(?:table of )?contents|index|references?|sources?|bibliography
    |acknowledge?ments?|(?:revision|version|document) (?:history|log)|revision \d.*
    |(?:for )?(?:more|further|additional) (?:information|reading|resources)
    |sources of .*(?:information|assistance)|check your understanding
    |indice|tabla de contenidos?|referencias|bibliografia|agradecimientos|mas informacion
    |(?:historial|control) de (?:versiones|revisiones))$""")
# In the middle of a manual these may be its very subject.
_AT_THE_ENDS = pattern(r"""^(?:licen[cs]e|copyright(?: notice)?|disclaimer|foreword|preface|credits
    |legal notice|change (?:history|log)|about (?:this|the) .*|contact(?:s| us| information
    | details)?
    |.*\b(?:offices|directory)|translations\b.*|.*\(informativ[eo]\).*|contenidos?|licencia
    |aviso legal|prologo|creditos|contactos?|(?:historial|control) de cambios|traducciones\b.*)$""")
_IMPRINT = pattern(r"""©|all rights reserved|public domain|may be reproduced|\bisbn\b
    |derechos reservados|creative commons""")
_ENDS = 0.15
_LONGEST_IMPRINT = 300
_LONGEST_ENTRY = 40


def body(manual: Sequence[Section]) -> list[Section]:
    """The sections with something to teach: no cover, licence, references or list of contacts."""
    sizes = [len(section.text.split()) for section in manual]
    total, before = sum(sizes), 0
    # The manual's own title, under which everything stands, says nothing about one section.
    titled = len({section.path[:1] for section in manual}) == 1
    kept = []
    for section, size in zip(manual, sizes, strict=True):
        at_an_end = min(before, total - before - size) <= _ENDS * total
        names = [fold(plain(heading)) for heading in section.path[titled:]]
        named = any(_ANYWHERE.match(n) or (at_an_end and _AT_THE_ENDS.match(n)) for n in names)
        minor = at_an_end and size < min(_LONGEST_IMPRINT, _ENDS * total)
        if (
            size
            and not named
            and not (minor and _is_imprint(section))
            and not _is_contacts(section)
        ):
            kept.append(section)
        before += size
    return kept


def _is_imprint(section: Section) -> bool:
    """A cover or a colophon: a notice of rights among few sentences, or no sentence at all."""
    prose = [b for b in section.prose if len(b.text.split()) > 8 or b.kind != "paragraph"]
    notices = [b for b in section.blocks if _IMPRINT.search(b.text)]
    return not prose or (bool(notices) and (len(prose) <= 3 or notices[0] in prose[:2]))


def _is_contacts(section: Section) -> bool:
    entries = [
        block.text
        for block in section.blocks
        if has_address(block.text) and (len(block.text.split()) < _LONGEST_ENTRY or block.rows)
    ]
    return sum(map(len, entries)) > 0.6 * len(section.text)
