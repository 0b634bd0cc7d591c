"""All that can be asked about a rule, by its form."""

import re
from typing import NamedTuple

from skillnet.authoring.from_source.changes import Change, Worth
from skillnet.authoring.from_source.clauses import GRAMMARS
from skillnet.authoring.from_source.listing import listing
from skillnet.authoring.from_source.lists import firm, in_list
from skillnet.authoring.from_source.points import Point, Setting, in_prose
from skillnet.authoring.from_source.procedures import procedure
from skillnet.authoring.from_source.tables import in_row
from skillnet.authoring.rules import Rule, headings
from skillnet.base.text import sentences
from skillnet.base.values import Language
from skillnet.documents.sections import Section
from skillnet.exercises.items import Item

# In characters, with all that must be read first.
_LONGEST = 600
# In words.
_LONGEST_LABEL = 8
_EDITION = re.compile(r"\b((?:19|20)\d\d) ([A-Z][a-z]+)")


class Askable(NamedTuple):
    points: list[Point]
    # For a procedure.
    ordering: Item | None = None


def askable(rule: Rule, section: Section, language: Language) -> Askable:
    found = _by_form(rule, section, language)
    points = [it for it in found.points if len(it.right) <= _LONGEST]
    if rule.form != "row":
        points = [_with_other_editions(it, section) for it in points]
    return found._replace(points=points)


def _by_form(rule: Rule, section: Section, language: Language) -> Askable:
    setting = Setting(language, headings.plain(section.heading), _label(rule, section))
    if rule.form == "row":
        return Askable(list(in_row(rule, section.blocks[rule.first_block], setting)))
    if rule.form == "sentence":
        found = in_prose(_as_prose(rule.text), setting)
        return Askable(list(firm(found) if _is_one_measure(rule, section, language) else found))
    whole = listing(rule.text)
    points = list(in_list(whole, setting))
    if rule.form == "list":
        return Askable(points)
    steps = procedure(whole, setting.heading, language)
    return Askable([*points, *steps.points()], steps.ordering())


def _with_other_editions(point: Point, section: Section) -> Point:
    """The "2010 Standards" become the "1991 Standards", where the section names both."""
    named = _EDITION.findall(point.right)
    if len(named) != 1:
        return point
    year, name = named[0]
    others = sorted({it for it, of in _EDITION.findall(section.text) if of == name} - {year})
    changed = (point.right.replace(f"{year} {name}", f"{other} {name}") for other in others)
    return point._replace(wrong=(*(Change(it, Worth.DETAIL) for it in changed), *point.wrong))


def _as_prose(text: str) -> str:
    """A page may end in the middle of a sentence, while an item always begins a new one."""
    return "\n".join(item.replace("\n", " ") for item in re.split(r"\n *- ", text))


def _lead_in(rule: Rule, section: Section) -> str:
    """The paragraph over the list in which the rule stands, or with which it begins."""
    blocks = [block for block in section.blocks[: rule.first_block + 1] if not block.picture]
    return next((block.text for block in reversed(blocks) if not block.is_item), "")


def _label(rule: Rule, section: Section) -> str:
    lead = _lead_in(rule, section) or headings.plain(section.heading)
    is_name = len(lead.split()) <= _LONGEST_LABEL and not lead.endswith((".", ":", "?", "!"))
    return lead if is_name else ""


def _is_one_measure(rule: Rule, section: Section, language: Language) -> bool:
    """Whether it is an item of a list of what may be done."""
    lead = _lead_in(rule, section)
    is_listed = section.blocks[rule.first_block].is_item and lead.endswith(":")
    return is_listed and bool(GRAMMARS[language].permission.search(sentences(lead)[-1]))
