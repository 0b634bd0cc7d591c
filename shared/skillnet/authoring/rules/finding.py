"""Finding every rule of a manual. Pure: the same sections always give the same rules."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from skillnet.authoring.rules.passages import Passage, passages
from skillnet.authoring.rules.rows import ruling_rows
from skillnet.authoring.rules.rule import Form, Rule, key_of
from skillnet.authoring.rules.sentences import SIGNS, Sentence
from skillnet.authoring.rules.signs import Signs
from skillnet.base.text import fold
from skillnet.base.values import Language
from skillnet.courses.content import FactKind
from skillnet.documents.sections import Section


def find_rules(sections: Sequence[Section], language: Language) -> list[Rule]:
    """In the manual's order. A section's rules depend on nothing outside it."""
    signs = SIGNS[language]
    return [
        rule
        for section in sections
        for rule in sorted(
            [*_in_prose(section, signs), *_in_tables(section, signs)],
            key=lambda rule: rule.first_block,
        )
    ]


def _in_prose(section: Section, signs: Signs) -> Iterator[Rule]:
    for passage in passages(section, signs):
        quotes = {}
        for place, run in groupby(passage.sentences, key=lambda sentence: sentence.block):
            within = list(run)
            quotes[place] = section.blocks[place].text[within[0].start : within[-1].end]
        text = _as_read(passage, quotes, section)
        yield _rule(section, passage.sentences, tuple(quotes.values()), text, passage.form)


def _as_read(passage: Passage, quotes: dict[int, str], section: Section) -> str:
    lines = [f"{section.heading.rstrip(':')}:"] if passage.headed else []
    for place, quote in quotes.items():
        block = section.blocks[place]
        is_listed = block.is_item and (lines or passage.form == "procedure")
        marker = f"{'  ' * (block.depth or 0)}{block.marker or '-'} " if is_listed else ""
        lines.append(marker + " ".join(quote.split()))
    return "\n".join(lines)


def _in_tables(section: Section, signs: Signs) -> Iterator[Rule]:
    for place, block in enumerate(section.blocks):
        if block.kind == "table":
            before = section.blocks[place - 1] if place else None
            leads = before and (before.is_table_caption or before.text.endswith(":"))
            above = before.text if before and leads else section.heading
            for row in ruling_rows(block, place, above, signs):
                yield _rule(section, row.sentences, (row.quote,), row.text, "row")


def _rule(
    section: Section, sentences: Sequence[Sentence], quotes: tuple[str, ...], text: str, form: Form
) -> Rule:
    signs, said, heading = sentences[0].signs, fold(text), fold(section.heading)
    binding = any(each.binds for each in sentences) or bool(signs.forbidding.match(heading))
    injures = bool(signs.injury.search(f"{heading} {said}") or signs.alarm.match(said))
    costs = bool(signs.loss.search(f"{heading} {said}"))
    return Rule(
        key=key_of("\n".join(quotes)),
        section=section.key,
        page=section.blocks[sentences[0].block].page,
        first_block=sentences[0].block,
        last_block=sentences[-1].block,
        quotes=quotes,
        text=text,
        form=form,
        kind=_kind(form, injures, binding or any(each.guides for each in sentences)),
        binding=binding,
        harm=binding + (2 if injures else costs),
    )


def _kind(form: Form, injures: bool, directs: bool) -> FactKind:
    if form == "procedure":
        return "procedure_step"
    if injures:
        return "safety_rule"
    return "constraint" if directs else "criterion"
