"""Which section of a manual's new version continues which section of the old one."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from skillnet.documents.sections import Block, Section
from skillnet.documents.wording import Sentence, Wording, joined, sentences, wording

_NUMBERING = re.compile(
    r"^(?:(?i:chapter|section|part|unit|cap[ií]tulo|secci[oó]n|parte|tema) \w{1,4}\b[.:]?"
    r"|\d+(?:\.\d+)*[.)]?)\s+(?=[^a-z])"
)
_REPEAT = re.compile(r"(?: \(\d+\))+$")
_PHRASE = 3
# A phrase that this many sections have tells none of them apart.
_COMMONPLACE = 12
_MOSTLY = 0.5


@dataclass(frozen=True, eq=False)
class Part:
    """A section, ready to be compared."""

    section: Section
    # Its path without the numbers, which shift whenever a section is put in.
    names: tuple[Wording, ...]

    @cached_property
    def sentences(self) -> list[Sentence]:
        return sentences(self.section)

    @cached_property
    def wording(self) -> Wording:
        return joined(self.sentences)

    @cached_property
    def phrases(self) -> set[Wording]:
        words = [token.lower() for token in self.wording if token[0].isalnum()]
        return {tuple(words[at : at + _PHRASE]) for at in range(len(words) - _PHRASE + 1)}


@dataclass(frozen=True)
class Matching:
    old: list[Part]
    new: list[Part]
    # From old to new, one to one.
    pairs: dict[Part, Part]
    # Text that was split off into a new section, or merged into another: (old, new).
    flows: list[tuple[Part, Part]]


def match(old: Sequence[Section], new: Sequence[Section]) -> Matching:
    if any(block.is_item and block.depth is None for it in old for block in it.blocks):
        # The old version was read without its lists' letters and nesting, so they are no news.
        new = [it.but(blocks=tuple(map(_flattened, it.blocks))) for it in new]
        old = [it.but(blocks=tuple(map(_flattened, it.blocks))) for it in old]
    before, after = _parts(old), _parts(new)
    pairs: dict[Part, Part] = {}

    def pair_by(mark: Callable[[Part], Hashable]) -> None:
        taken = set(pairs.values())
        free: dict[Hashable, list[Part]] = defaultdict(list)
        for part in after:
            if part not in taken:
                free[mark(part)].append(part)
        for part in before:
            if part not in pairs and mark(part) and free[mark(part)]:
                pairs[part] = free[mark(part)].pop(0)

    pair_by(lambda part: (part.names, part.wording))
    # The place goes before the text, or two sections that swap their rules would pass as renamed.
    pair_by(lambda part: part.names)
    pair_by(lambda part: (part.names[1:], part.wording) if part.names[1:] else None)
    pair_by(lambda part: part.names[1:])
    pair_by(lambda part: (part.names[-1], part.wording))
    pair_by(lambda part: part.wording)
    shared = _shared_phrases(before, after)
    taken = set(pairs.values())
    for (was, now), count in shared.most_common():
        alike = 2 * count >= _MOSTLY * (len(was.phrases) + len(now.phrases))
        if alike and was not in pairs and now not in taken:
            pairs[was] = now
            taken.add(now)
    pair_by(lambda part: part.names[-1])
    return Matching(before, after, pairs, _flows(shared, pairs))


def _flattened(block: Block) -> Block:
    # Capitals, as in "A.", were read as part of the text.
    label = block.label if block.label and block.label.isupper() else None
    return block.but(label=label, depth=None)


def _parts(sections: Sequence[Section]) -> list[Part]:
    # One heading that opens with a number is more likely "30 Day Returns" than a numbered one.
    headings = {name for section in sections for name in section.path}
    numbered = sum(bool(_NUMBERING.match(name)) for name in headings) > 1

    def name(heading: str) -> Wording:
        bare = _NUMBERING.sub("", heading) if numbered else heading
        return wording(_REPEAT.sub("", bare).casefold())

    return [Part(section, tuple(map(name, section.path))) for section in sections]


def _shared_phrases(old: Sequence[Part], new: Sequence[Part]) -> Counter[tuple[Part, Part]]:
    holders: dict[Wording, list[Part]] = defaultdict(list)
    for part in old:
        for phrase in part.phrases:
            holders[phrase].append(part)
    return Counter(
        (was, now)
        for now in new
        for phrase in sorted(now.phrases)
        if len(holders[phrase]) < _COMMONPLACE
        for was in holders[phrase]
    )


def _flows(shared: Counter[tuple[Part, Part]], pairs: dict[Part, Part]) -> list[tuple[Part, Part]]:
    """Only text that left its section counts: a new section may just repeat an old one."""
    origins = {now: was for was, now in pairs.items()}

    def mostly(part: Part, left: set[Wording]) -> bool:
        return len(left) >= _MOSTLY * len(part.phrases)

    flows = []
    for was, now in shared:
        if was not in pairs or now not in origins:
            left = was.phrases & now.phrases
            left -= pairs[was].phrases if was in pairs else set()
            left -= origins[now].phrases if now in origins else set()
            if (was not in pairs and mostly(was, left)) or (
                now not in origins and mostly(now, left)
            ):
                flows.append((was, now))
    return flows
