"""What a section says, cut into statements that can each be read alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from skillnet.authoring.from_source import headings
from skillnet.authoring.from_source.headings import capitalised
from skillnet.authoring.from_source.sentences import (
    is_command,
    is_label,
    is_teachable,
    standalone,
)
from skillnet.authoring.from_source.tagging import LEXICONS, is_infinitive, tagged
from skillnet.base.text import figures, fold, sentences
from skillnet.base.values import Language
from skillnet.documents.sections import Block, Section

_FORBIDDING = re.compile(
    r"(?:don'?ts?|do not|never|(?:what|things) (?:not to do|to avoid)|avoid|prohibited|forbidden"
    r"|nunca|no|(?:lo )?que no (?:se debe |debes? )?hacer|evit(?:ar|a|e)|prohibido)\W*"
)
_TICKED, _UNTICKED, _CROSSED = "☑☒✓✔✅", "☐□", "✗✘❌"

Form = Literal["sentence", "definition", "item", "step", "row"]

_CLAUSE_NUMBER = re.compile(r"^(?:\d+(?:\.\d+)+\.?|\(?[a-z]\))\s+")
_ITEM_END = re.compile(r"(?:[;,]\*?(?: (?:and|or|y|o|e|y/o|and/or))?|[.:*]+)$")
_GLOSSARY = re.compile(r"(?:key )?(?:term\w+ (?:and|y) )?(?:defini[tc]ione?s|glos+ar|terminolog)")
_POINTER = re.compile(r"(?i)\b(?:see|refer to|information|resources|véase|consulte|direcciones)\b")
_NOTES = ("note", "nota", "example", "ejemplo")
_LONGEST_CELL = 14
_LONGEST_LEAD = 40


@dataclass(frozen=True, eq=False)
class Statement:
    form: Form
    # What must be read first: a list's opening, a defined term, a row's name. May be empty.
    lead: str
    body: str
    quote: str
    section: str
    page: int | None
    # The heading, or the label that opens the paragraph.
    subject: str
    # The place of its list or table among the section's blocks.
    group: int = -1
    # A row's column names and cells, its own name first.
    cells: tuple[tuple[str, str], ...] = ()

    @property
    def text(self) -> str:
        return f"{self.lead}: {self.body}" if self.lead else self.body


def statements(section: Section, language: Language) -> list[Statement]:
    found = _Reader(section, language).read()
    return [s for s in found if figures(s.text, language) <= figures(s.quote, language)]


def _as_items(blocks: Sequence[Block]) -> Iterator[Block]:
    """Numbered clauses that follow a colon are a list, whatever the file calls them."""
    listing = False
    for block in blocks:
        is_item = listing and block.kind == "paragraph" and bool(_CLAUSE_NUMBER.match(block.text))
        listing = is_item or block.text.endswith(":")
        yield block.but(kind="bullet") if is_item else block


def _affirmed(items: Sequence[Block]) -> Iterator[Block]:
    """What is crossed, or left unticked beside ticks, is no rule. Boxes all empty are to-dos."""
    any_ticked = any(item.text.startswith(tuple(_TICKED)) for item in items)
    denied = tuple(_CROSSED + _UNTICKED if any_ticked else _CROSSED)
    for item in items:
        if not item.text.startswith(denied):
            yield item.but(text=item.text.lstrip(f"{_TICKED}{_UNTICKED} "))


class _Reader:
    """Walks a section's blocks, remembering the label and the lead-in that are in force."""

    def __init__(self, section: Section, language: Language) -> None:
        self.section = section
        self.language: Language = language
        self.subject = headings.subject(section)
        self.lead = ""
        names = [fold(headings.plain(heading)) for heading in section.path[-2:]]
        self.in_glossary = any(_GLOSSARY.match(name) for name in names)

    def read(self) -> Iterator[Statement]:
        runs = groupby(_as_items(self.section.prose), lambda b: b.kind in ("bullet", "step"))
        for group, (is_list, run) in enumerate(runs):
            if is_list:
                yield from self._list(list(run), group)
                self.lead = ""
                continue
            for block in run:
                if block.kind == "table":
                    yield from self._rows(block, group)
                    self.lead = ""
                elif block.kind == "paragraph":
                    yield from self._paragraph(block)

    def _statement(self, form: Form, lead: str, body: str, quote: str, block: Block) -> Statement:
        page = block.page or self.section.page
        body = " ".join(body.split())
        return Statement(form, lead, body, quote, self.section.key, page, self.subject)

    def _paragraph(self, block: Block) -> Iterator[Statement]:
        text = _CLAUSE_NUMBER.sub("", block.text.strip())
        parts = sentences(text)
        label, self.lead = self.lead, ""
        if not parts:
            return
        if len(parts) > 1 and is_label(parts[0], self.language):
            self.subject = headings.plain(parts.pop(0))
        if parts[-1].endswith(":") or (len(parts) == 1 and is_label(text, self.language)):
            self.lead = parts.pop().rstrip(":. ")
        if parts and (opening := self._under_label(label, parts[0], block)):
            yield opening
            parts = parts[1:]
        yield from self._prose(parts, block)

    def _under_label(self, label: str, sentence: str, block: Block) -> Statement | None:
        """A first sentence whose subject is the label or heading above it."""
        if not label and block is self.section.prose[0]:
            label = headings.plain(self.section.heading)
        named, colon, rest = sentence.partition(": ")
        if colon and self.in_glossary and len(named.split()) <= 8 and fold(named) not in _NOTES:
            label, sentence = named, rest
        label = re.sub(r"\s*\(.*\)$", "", label)
        if not label or len(label.split()) > 8 or not is_teachable(sentence, self.language):
            return None
        if re.match(r"(?:Es|Son) (?:una?|el|la|los|las|cualquier)\b", sentence) or (
            self.in_glossary and not _GLOSSARY.search(fold(label))
        ):
            return self._statement("definition", label, sentence, sentence, block)
        if self.language == "es" and is_infinitive(sentence.split()[0].lower().rstrip(":,")):
            lead = "" if label == headings.plain(self.section.heading) else self._placed(label)
            return self._statement("sentence", lead, sentence, sentence, block)
        return None

    def _prose(self, parts: Sequence[str], block: Block) -> Iterator[Statement]:
        for body, quote in standalone(parts, block.text, self.language):
            yield self._statement("sentence", "", body, quote, block)

    def _list(self, blocks: Sequence[Block], group: int) -> Iterator[Statement]:
        names = (self.lead, headings.plain(self.section.heading))
        # Without its "Don't", a list of mistakes would be taught as a list of commands.
        forbidding = next((name for name in names if _FORBIDDING.fullmatch(fold(name))), "")
        if forbidding and self.lead not in ("", forbidding):
            # Under such a heading, a lead-in may open more mistakes or what to do instead.
            return
        outer = forbidding or self._usable(self.lead)
        steps = [block for block in blocks if block.kind == "step"]
        ordered = not forbidding and self._is_procedure(steps)
        # Where the file shows no nesting, an item that ends in a colon opens an inner list, which
        # lasts until an item is built like that one and unlike the one before.
        opener = last = None
        is_nested = any(block.depth for block in blocks)
        for block in _affirmed(blocks):
            parts = sentences(_CLAUSE_NUMBER.sub("", block.text.strip()))
            if not parts:
                continue
            build = (block.kind, is_command(parts[0], self.language))
            if opener and (build[0] == opener[0] == "step" or last != build == opener):
                opener = None
            last = build
            if parts[-1].endswith(":"):
                opener = build
                yield from self._prose(parts[:-1], block)
            elif block.depth if is_nested else opener:
                yield from self._prose(parts, block)
            else:
                form: Form = "step" if ordered and block.kind == "step" else "item"
                yield from self._item(form, outer, parts, block, group)

    def _item(
        self, form: Form, lead: str, parts: Sequence[str], block: Block, group: int
    ) -> Iterator[Statement]:
        body = _ITEM_END.sub("", parts[0]).rstrip("*.") + "."
        if form == "item" and not lead:
            # Items often go without a full stop; one that ends in a comma runs on from its lead-in.
            closed = [
                f"{part}." if part[-1].isalnum() or part[-1] == ")" else part for part in parts
            ]
            runs_on = re.search(r"[;,] (?:and|or|y|o|y/o|and/or)$", parts[-1])
            yield from self._prose([] if runs_on else closed, block)
            return
        if form == "step" or is_teachable(body, self.language, least=2):
            lead = "" if form == "step" else lead
            yield replace(self._statement(form, lead, body, parts[0], block), group=group)
        yield from self._prose(parts[1:], block)

    def _usable(self, lead: str) -> str:
        lexicon = LEXICONS[self.language]
        lead = capitalised(lexicon.connective.sub("", re.sub(r" \([^)]*\)$", "", lead)))
        fits = len(lead.split()) <= _LONGEST_LEAD and not lexicon.dangling.match(lead)
        return self._placed(lead) if fits and not _POINTER.search(lead) else ""

    def _placed(self, lead: str) -> str:
        """A bare label like "Records" may stand in every section, so it gets the subject."""
        words = tagged(lead, self.language)
        bare = 0 < len(lead.split()) <= 3 and all(word.tag != "modal" for word in words)
        return f"{lead} ({self.subject})" if bare and self.subject not in ("", lead) else lead

    def _is_procedure(self, steps: Sequence[Block]) -> bool:
        """Numbered lists are often mere lists: a procedure is announced, and made of commands."""
        announced = LEXICONS[self.language].sequence.search(
            " ".join([self.section.heading, self.lead, *(s.text.split(" ")[0] for s in steps)])
        )
        commands = sum(is_command(step.text, self.language) for step in steps if step.text.strip())
        if announced:
            return 2 * commands >= len(steps)
        rules = re.search(
            r"rules|tips|principles|practic|guidelines|normas|reglas|consejos",
            fold(f"{self.section.heading} {self.lead}"),
        )
        return not rules and len(steps) <= 9 and commands >= 0.75 * len(steps)

    def _rows(self, block: Block, group: int) -> Iterator[Statement]:
        if len(block.rows) < 3 or any(len(name.split()) > 8 for name in block.rows[0]):
            return
        for row in block.rows[1:]:
            cells = tuple(zip(block.rows[0], row, strict=False))
            quote = " | ".join(row)
            kept = [
                (name, cell.rstrip("."))
                for name, cell in cells
                if name and cell and len(cell.split()) <= _LONGEST_CELL
            ]
            if len(kept) > 1 and kept[0][0] == cells[0][0] and quote in block.text:
                body = "; ".join(f"{name.rstrip(':?')}: {cell}" for name, cell in kept) + "."
                statement = self._statement("row", "", body, quote, block)
                yield replace(statement, group=group, cells=tuple(kept))
