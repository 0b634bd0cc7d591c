"""Finding every rule of a manual. Pure: the same sections always give the same rules."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from skillnet.authoring.rules.passages import Passage, passages
from skillnet.authoring.rules.rows import ruling_rows
from skillnet.authoring.rules.rule import Form, Rule, key_of
from skillnet.authoring.rules.sentences import Sentence, signs_of
from skillnet.authoring.rules.signs import Signs
from skillnet.base.languages import (
    ruled,
)
from skillnet.base.text import fold, sentences
from skillnet.base.values import Language
from skillnet.courses.content import FactKind
from skillnet.documents.parts import block_places
from skillnet.documents.sections import Section


def find_rules(sections: Sequence[Section], language: Language) -> list[Rule]:
    """In the manual's order. A section's rules depend on nothing outside it."""
    if not (known := ruled(language)):
        return []
    return [rule for section in sections for rule in _Finder(section, signs_of(known)).rules()]


class _Finder:
    def __init__(self, section: Section, signs: Signs) -> None:
        self.section = section
        self.signs = signs
        self.heading = fold(section.heading)
        self.places = block_places(section)

    def rules(self) -> list[Rule]:
        return sorted([*self._in_prose(), *self._in_tables()], key=lambda rule: rule.start)

    def _in_prose(self) -> Iterator[Rule]:
        for passage in passages(self.section, self.signs):
            pieces = []
            for place, run in groupby(passage.sentences, key=lambda sentence: sentence.block):
                within = list(run)
                text = self.section.blocks[place].text[within[0].start : within[-1].end]
                pieces.append(Sentence(place, within[0].start, text, self.signs))
            text = self._as_read(passage, pieces)
            yield self._rule(pieces, passage.sentences, text, passage.form)

    def _as_read(self, passage: Passage, pieces: Sequence[Sentence]) -> str:
        lines = [f"{self.section.heading.rstrip(':')}:"] if passage.headed else []
        for piece in pieces:
            block = self.section.blocks[piece.block]
            is_listed = block.is_item and (lines or passage.form == "procedure")
            marker = f"{'  ' * (block.depth or 0)}{block.marker or '-'} " if is_listed else ""
            lines.append(marker + " ".join(piece.text.split()))
        return "\n".join(lines)

    def _in_tables(self) -> Iterator[Rule]:
        for place, block in enumerate(self.section.blocks):
            if block.kind == "table":
                before = self.section.blocks[place - 1] if place else None
                leads = before and (before.is_table_caption or before.text.endswith(":"))
                above = before.text if before and leads else self.section.heading
                # The sentence that opens a table may say when its rows apply.
                lead = f"{sentences(above)[-1]}\n" if above.endswith(":") else ""
                for row in ruling_rows(block, place, above, self.signs):
                    yield self._rule([row.line], row.sentences, lead + row.text, "row")

    def _rule(
        self, pieces: Sequence[Sentence], parts: Sequence[Sentence], text: str, form: Form
    ) -> Rule:
        signs, said, first, last = self.signs, fold(text), pieces[0], pieces[-1]
        quotes = tuple(piece.text.strip() for piece in pieces)
        binding = any(it.binds for it in parts) or bool(signs.forbidding.match(self.heading))
        injures = bool(signs.injury.search(f"{self.heading} {said}"))
        costs = bool(signs.loss.search(f"{self.heading} {said}") or signs.alarm.match(said))
        return Rule(
            key=key_of("\n".join(quotes)),
            section=self.section.key,
            page=self.section.blocks[first.block].page,
            first_block=first.block,
            last_block=last.block,
            start=self.places[first.block] + first.start,
            end=self.places[last.block] + last.end,
            quotes=quotes,
            text=text,
            form=form,
            kind=_kind(form, injures, binding or any(it.guides or it.is_custom for it in parts)),
            binding=binding,
            harm=binding + (2 if injures else costs),
        )


def _kind(form: Form, injures: bool, directs: bool) -> FactKind:
    if form == "procedure":
        return "procedure_step"
    if injures:
        return "safety_rule"
    return "constraint" if directs else "criterion"
