"""The smallest pieces of a manual that a topic may begin or end with."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from skillnet.authoring.rules import Rule
from skillnet.documents.parts import SectionPart, block_places
from skillnet.documents.sections import Block, Section

# A section of more words is divided even if its rules are few.
_MOST_WORDS = 1500


@dataclass(frozen=True, eq=False)
class Stretch:
    """A section; or in one that is too much for a topic, a paragraph, a list item or a row."""

    section: Section
    start: int
    end: int
    text: str
    rules: tuple[Rule, ...]
    # The block that it starts in, and whether it starts in the middle of it.
    opening: Block
    inside_block: bool = False
    is_whole: bool = False

    @cached_property
    def words(self) -> int:
        return len(self.text.split())


Run = tuple[Stretch, ...]


def stretches(
    sections: Sequence[Section], rules: Sequence[Rule], most_rules: float
) -> list[Stretch]:
    by_section = defaultdict(list)
    for rule in rules:
        by_section[rule.section].append(rule)
    return [
        stretch
        for section in sections
        if section.text
        for stretch in _of_section(section, by_section[section.key], most_rules)
    ]


def rules_in(run: Sequence[Stretch]) -> list[Rule]:
    return [rule for stretch in run for rule in stretch.rules]


def words_in(run: Sequence[Stretch]) -> int:
    return sum(stretch.words for stretch in run)


def sections_in(run: Run) -> list[Section]:
    return list({stretch.section.key: stretch.section for stretch in run}.values())


def parts_in(run: Run) -> tuple[SectionPart, ...]:
    """Of the sections that it has only some of."""
    parts = []
    for section in sections_in(run):
        own = [stretch for stretch in run if stretch.section is section]
        if (own[0].start, own[-1].end) != (0, block_places(section)[-1]):
            parts.append(SectionPart(section=section.key, start=own[0].start, end=own[-1].end))
    return tuple(parts)


def is_label(block: Block) -> bool:
    """A line that heads what follows it, though the file does not mark it as a heading."""
    short = 0 < len(block.text.split()) <= 8 and block.text[0].isupper()
    return block.kind == "paragraph" and short and not block.text.endswith((".", "!", ",", ";"))


def _of_section(section: Section, rules: Sequence[Rule], most_rules: float) -> Iterator[Stretch]:
    places, text = block_places(section), "\n".join(block.text for block in section.blocks)
    if len(rules) <= most_rules and len(text.split()) <= _MOST_WORDS:
        yield Stretch(section, 0, places[-1], text, (*rules,), section.blocks[0], is_whole=True)
        return
    cuts = _cuts(section, places, rules)
    waiting = list(reversed(rules))
    for start, end in pairwise([*sorted(cuts), places[-1]]):
        own = []
        while waiting and waiting[-1].start < end:
            own.append(waiting.pop())
        block = cuts[start]
        inside = start != places[block]
        yield Stretch(section, start, end, text[start:end], (*own,), section.blocks[block], inside)


def _cuts(section: Section, places: Sequence[int], rules: Sequence[Rule]) -> dict[int, int]:
    """Each place where a topic may begin, with its block. None is inside a rule."""
    blocks = section.blocks
    held = {place for rule in rules for place in range(rule.first_block + 1, rule.last_block + 1)}
    cuts = {0: 0}
    for place, (before, block) in enumerate(pairwise(blocks), 1):
        led = before.text.endswith(":") or before.is_table_caption or is_label(before)
        # A picture stays with the text before it, and an inner item with its outer one.
        if block.text and not (place in held or led or block.picture or block.depth):
            cuts[places[place]] = place
    for before_it, rule in pairwise(rules):
        if before_it.last_block == rule.first_block:
            cuts[rule.start] = rule.first_block
        elif not any(
            places[at] in cuts for at in range(before_it.last_block + 1, rule.first_block + 1)
        ):
            cuts[places[rule.first_block]] = rule.first_block
    return cuts
