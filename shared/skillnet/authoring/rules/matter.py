"""Telling a manual's body from its cover, licence, references and contacts."""

import re
from collections import defaultdict
from collections.abc import Sequence

from skillnet.authoring.rules.headings import has_address, plain
from skillnet.authoring.rules.rule import Rule
from skillnet.authoring.rules.signs import pattern
from skillnet.base.text import fold
from skillnet.courses.rule_accounts import Matter
from skillnet.documents.sections import Section

_REFERENCES = pattern(r"""(?:(?:table of )?contents|index|references?|sources?|bibliography
    |acknowledge?ments?|(?:revision|version|document) (?:history|log)|revision \d.*
    |(?:for )?(?:more|further|additional) (?:information|reading|resources)
    |sources of .*(?:information|assistance)
    |indice|tabla de contenidos?|referencias|bibliografia|agradecimientos|mas informacion
    |(?:historial|control) de (?:versiones|revisiones))$""")
# In the middle of a manual these may be its very subject.
_AT_THE_ENDS: dict[Matter, re.Pattern[str]] = {
    "licence": pattern(r"""(?:licen[cs]e|copyright(?: notice)?|disclaimer|legal notice|licencia
        |aviso legal|translations\b.*|traducciones\b.*|.*\(informativ[eo]\).*)$"""),
    "cover": pattern(r"""(?:foreword|preface|credits|change (?:history|log)|about (?:this|the) .*
        |contenidos?|prologo|creditos|(?:historial|control) de cambios)$"""),
    "contacts": pattern(r"""(?:contact(?:s| us| information| details)?|.*\b(?:offices|directory)
        |contactos?)$"""),
}
_RIGHTS = pattern(
    r"""©|all rights reserved|public domain|may be reproduced|\bisbn\b|derechos reservados
    |creative commons""",
    re.IGNORECASE,
)
_URGENT = pattern(r"\b(?:emergenc|fires?\b|incendio|injur|lesion|accident|poison|intoxica|evacua)")
_ENDS = 0.15
_LONGEST_IMPRINT = 300
_LONGEST_ENTRY = 40
# With this share of rules, "Emergency contacts" is no mere list, nor a last page a licence.
_RULING_SHARE = 0.3


def matter_of(manual: Sequence[Section], rules: Sequence[Rule]) -> dict[str, Matter]:
    """By key, the sections with text that are not there to be taught."""
    by_section = defaultdict(list)
    for rule in rules:
        by_section[rule.section].append(rule)
    sizes = [len(section.text.split()) for section in manual]
    total, before = sum(sizes), 0
    # The manual's own title, under which everything stands, says nothing about one section.
    titled = len({section.path[:1] for section in manual}) == 1
    found: dict[str, Matter] = {}
    for section, size in zip(manual, sizes, strict=True):
        at_an_end = min(before, total - before - size) <= _ENDS * total
        own = by_section[section.key]
        matter = _by_name(section.path[titled:], at_an_end) or _by_addresses(section)
        if _fill(section, [it for it in own if it.binding and _URGENT.search(fold(it.text))]):
            matter = None
        if at_an_end and size < min(_LONGEST_IMPRINT, _ENDS * total):
            matter = matter or _as_imprint(section, own)
        if size and matter:
            found[section.key] = matter
        before += size
    return found


def _by_name(path: Sequence[str], at_an_end: bool) -> Matter | None:
    names = [fold(plain(heading)) for heading in path]
    if any(map(_REFERENCES.match, names)):
        return "references"
    named = (kind for kind, signs in _AT_THE_ENDS.items() if any(map(signs.match, names)))
    return next(named, None) if at_an_end else None


def _by_addresses(section: Section) -> Matter | None:
    entries = [
        block.text
        for block in section.blocks
        if has_address(block.text) and (len(block.text.split()) < _LONGEST_ENTRY or block.rows)
    ]
    return "contacts" if sum(map(len, entries)) > 0.6 * len(section.text) else None


def _fill(section: Section, rules: Sequence[Rule]) -> bool:
    return sum(len(rule.quote) for rule in rules) >= _RULING_SHARE * len(section.text)


def _as_imprint(section: Section, rules: Sequence[Rule]) -> Matter | None:
    """A notice of rights among few sentences, or no sentence at all."""
    prose = [b for b in section.prose if len(b.text.split()) > 8 or b.kind != "paragraph"]
    notices = [b for b in section.blocks if _RIGHTS.search(b.text)]
    # A footer falls under the last heading, whose rules are no less rules for that.
    duties = [it for it in rules if it.binding and section.blocks[it.first_block] not in notices]
    if _fill(section, duties):
        return None
    if notices and (len(prose) <= 3 or notices[0] in prose[:2]):
        return "licence"
    lines = all(b.kind == "paragraph" and not b.text.endswith((".", ":")) for b in section.prose)
    return "cover" if not rules and (lines or not prose) else None
