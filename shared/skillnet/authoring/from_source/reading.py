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
    setting = Setting(language, headings.plain(section.heading))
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


def _is_one_measure(rule: Rule, section: Section, language: Language) -> bool:
    """Whether it is an item of a list of what may be done."""
    above = [block for block in section.blocks[: rule.first_block] if not block.picture]
    lead = next((block.text for block in reversed(above) if not block.is_item), "")
    is_listed = section.blocks[rule.first_block].is_item and lead.endswith(":")
    return is_listed and bool(GRAMMARS[language].permission.search(sentences(lead)[-1]))
