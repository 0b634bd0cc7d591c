"""The lesson that needs no model: the manual's own words, chosen and laid out to be learned."""

import json
import textwrap
from collections.abc import Iterator, Sequence

from skillnet.base.text import has_phrase, words
from skillnet.base.values import Language
from skillnet.courses.content import Fact
from skillnet.documents.pictures.marks import as_captions
from skillnet.documents.sections import Section
from skillnet.learning.lessons.brief import Brief, Length, Subject
from skillnet.learning.lessons.language import InvalidProgram, backend, kit
from skillnet.learning.lessons.language.gate import block_faults
from skillnet.learning.lessons.language.markup import escaped, unescaped
from skillnet.learning.lessons.language.tree import (
    Block,
    Callout,
    Markdown,
    Stack,
    TextContent,
    texts,
    walk,
)
from skillnet.learning.lessons.writing.excerpt import (
    Excerpts,
    holding,
    is_run_in,
    leans,
    short_sentences,
)
from skillnet.learning.lessons.writing.grounding import missed_facts
from skillnet.learning.lessons.writing.source_parts import Part, section_parts

BUDGETS: dict[Length, int] = {"short": 1200, "medium": 2600, "long": 5000}

_LEADS: dict[Language, str] = {
    "en": "What the manual says about “{}”.",
    "es": "Lo que dice el manual sobre «{}».",
}
_RECAP: dict[Language, str] = {"en": "Remember:", "es": "Recuerda:"}
_KEY_POINTS: dict[Language, str] = {"en": "Key points", "es": "Puntos clave"}
_MOST_LEAD_CHARACTERS = 400
# Half a table misleads, so tables are shown whole, beyond the budget, for as long as they fit.
_MOST_TABLE_CHARACTERS = 9000
# With more, nothing stands out. The other rules are set in bold.
_MOST_CALLOUTS = 3
# A line also holds the block's id and its component's name.
_MOST_BLOCK_BYTES = kit.MOST_LINE_BYTES - 100
# What is left beside the root, the lead, and one Stack to keep the root within its children.
_MOST_BODY_BLOCKS = kit.MOST_BLOCKS - 3


def source_lesson(brief: Brief, subject: Subject) -> Stack:
    """The first page that passes the gate."""
    dialect = backend(brief.backend)
    for root in _pages(brief, subject):
        try:
            dialect.parse(dialect.serialize(root), ui_format=brief.ui_format, by_server=True)
        except InvalidProgram:
            continue
        return root
    return _facts_alone(brief, subject)


def _pages(brief: Brief, subject: Subject) -> Iterator[Stack]:
    """The seed lesson, then less and less of the manual."""
    if subject.seed:
        lead = _clipped(subject.topic.outcome or _LEADS[brief.language].format(subject.topic.title))
        parts = [Part(paragraph) for paragraph in subject.seed.split("\n\n") if paragraph.strip()]
        yield _completed(brief, subject, TextContent(text=lead, variant="lead"), parts)
    subject = subject.but(seed="")
    excerpts, budget = Excerpts(subject), BUDGETS[brief.length]
    for tables in (_MOST_TABLE_CHARACTERS, _MOST_TABLE_CHARACTERS // 2, 0):
        yield _page(brief, subject, excerpts.within(budget, pictures=True, tables=tables))
    for characters in (budget, budget // 2, 0):
        yield _page(brief, subject, excerpts.within(characters))


def _page(brief: Brief, subject: Subject, sections: Sequence[Section]) -> Stack:
    lead, sections = _lead(brief, subject, sections)
    parts, title = [], words(subject.topic.title)
    for place, section in enumerate(sections):
        facts = [fact for fact in subject.pack.required if fact.section == section.key]
        # The page's header shows the node's title, but does not set it apart from its siblings.
        titles_all = not place and all(other.level > section.level for other in sections[1:])
        if section.heading and not (titles_all and words(section.heading) == title):
            parts.append(Part(f"### {_clipped(section.heading.rstrip(':'))}"))
        parts += section_parts(section, facts, brief.language)
    return _completed(brief, subject, lead, parts)


def _completed(brief: Brief, subject: Subject, lead: TextContent, parts: list[Part]) -> Stack:
    """With the recap before it, and after it the required facts that it leaves out."""
    if brief.recap:
        parts = [Part(f"*{_RECAP[brief.language]}* {_clipped(brief.recap)}"), *parts]
    root = _laid_out(lead, parts)
    if unsaid := _unsaid(root, subject):
        parts.append(Part(f"### {_KEY_POINTS[brief.language]}"))
        parts += [Part(f"- {escaped(_statement(fact, subject))}") for fact in unsaid]
        root = _laid_out(lead, parts)
    return root


def _lead(
    brief: Brief, subject: Subject, sections: Sequence[Section]
) -> tuple[TextContent, Sequence[Section]]:
    """The lead, and the sections without what it has said."""
    topic = subject.topic
    copied = any(has_phrase(section.text, topic.summary) for section in sections)
    shown = " ".join(section.text for section in sections)
    own = [said for said in short_sentences(topic.summary) if not has_phrase(shown, said)]
    lead = " ".join(own) or topic.outcome
    if copied and (first := sections[0].blocks[0]).kind == "paragraph":
        said = short_sentences(first.text)
        held = holding(said, [topic.summary])
        opening, rest = " ".join(said[: len(held)]), " ".join(said[len(held) :])
        if 0 in held and len(opening) <= _MOST_LEAD_CHARACTERS and not opening.endswith(":"):
            blocks = (*([first.but(text=rest)] if rest else []), *sections[0].blocks[1:])
            sections = [
                one for one in (sections[0].but(blocks=blocks), *sections[1:]) if one.blocks
            ]
            lead = opening
    elif central := next(
        (said for said in short_sentences(topic.summary)[:1] if said not in own), ""
    ):
        without = [_without(section, central) for section in sections]
        if without != list(sections):
            lead, sections = central, [section for section in without if section.blocks]
    text = _clipped(lead) or _clipped(_LEADS[brief.language].format(topic.title))
    return TextContent(text=text, variant="lead"), sections


def _without(section: Section, sentence: str) -> Section:
    """Unchanged if the next sentence leans on this one, or a run-in heading has no other."""
    blocks = list(section.blocks)
    for at, block in enumerate(blocks):
        said = short_sentences(block.text) if block.kind == "paragraph" else []
        if sentence in said:
            place = said.index(sentence)
            del said[place]
            following = [*said[place:], *(later.text for later in blocks[at + 1 : at + 2])]
            if any(map(leans, following[:1])) or (len(said) == 1 and is_run_in(said[0])):
                break
            blocks[at : at + 1] = [block.but(text=" ".join(said))] if said else []
            return section.but(blocks=tuple(blocks))
    return section


def _unsaid(root: Stack, subject: Subject) -> list[Fact]:
    shown = unescaped(as_captions(" ".join(text for block in walk(root) for text in texts(block))))
    missed, said = missed_facts(root, subject), set(words(shown))
    return [
        fact
        for fact in subject.pack.required
        # A seed lesson may say it in the author's own words.
        if fact.id in missed or not (subject.seed or said.issuperset(_plain_words(fact.quote)))
    ]


def _plain_words(text: str) -> list[str]:
    """Without numbers, since a quote may hold those of its steps."""
    return [word for word in words(text) if not word.isdigit()]


def _statement(fact: Fact, subject: Subject) -> str:
    answers = subject.blank_answers.get(fact.id, ())
    whole = all(has_phrase(fact.text, answer) for answer in answers)
    return fact.text if whole else f"{fact.text} ({fact.quote})"


def _laid_out(lead: TextContent, parts: Sequence[Part]) -> Stack:
    rich: set[int] = set()
    for place in sorted(range(len(parts)), key=lambda place: parts[place].claim):
        block = parts[place].block
        fit = block and _bytes(block.model_dump()) <= _MOST_BLOCK_BYTES
        crowded = sum(isinstance(parts[at].block, Callout) for at in rich) >= _MOST_CALLOUTS
        # A box would part a sentence from the one that it leans on.
        joined = any(leans(part.markdown) for part in parts[place : place + 2])
        if isinstance(block, Callout) and (crowded or joined):
            continue
        if block and fit and not any(block_faults(block)):
            rich.add(place)
            if len(list(_body(parts, rich))) > _MOST_BODY_BLOCKS:
                rich.remove(place)
    return Stack(children=(lead, *_grouped(list(_body(parts, rich)))))


def _body(parts: Sequence[Part], rich: set[int]) -> Iterator[Block]:
    prose = ""
    for place, part in enumerate(parts):
        if place in rich and part.block:
            if prose:
                yield Markdown(content=prose)
            prose = ""
            yield part.block
            continue
        for at, line in enumerate(part.markdown.split("\n")):
            listed = line.startswith("- ") and prose.rpartition("\n")[2].startswith("- ")
            longer = f"{prose}\n{line}" if at or listed else f"{prose}\n\n{line}"
            if prose and _bytes(longer) > _MOST_BLOCK_BYTES:
                yield Markdown(content=prose)
                prose = ""
            prose = longer if prose else line
    if prose:
        yield Markdown(content=prose)


def _grouped(body: list[Block]) -> list[Block]:
    """As many screens as the root has room for, joining the lightest neighbours."""
    groups = [[block] for block in body]
    stacks = max(1, kit.MOST_BLOCKS - 2 - len(body))

    def cost(at: int) -> tuple[bool, bool, int]:
        joined = [*groups[:at], groups[at] + groups[at + 1], *groups[at + 2 :]]
        last = texts(groups[at][-1])[-1].rpartition("\n")[2]
        return (
            sum(len(group) > 1 for group in joined) > stacks,
            not (last.startswith("### ") or last.endswith(":")),
            sum(len(text) for block in joined[at] for text in texts(block)),
        )

    while len(groups) >= kit.MOST_ROOT_CHILDREN:
        at = min(range(len(groups) - 1), key=cost)
        groups[at : at + 2] = [groups[at] + groups[at + 1]]
    return [group[0] if len(group) == 1 else Stack(children=tuple(group)) for group in groups]


def _facts_alone(brief: Brief, subject: Subject) -> Stack:
    """For a source so unwieldy that even the facts' own sentences are over the caps."""
    lead, _ = _lead(brief, subject, ())
    facts = subject.pack.required
    room = kit.MOST_PROGRAM_BYTES - _bytes(lead.text) - 1000
    share = min(_MOST_BLOCK_BYTES, room // max(1, len(facts))) - 10
    parts = []
    for fact in facts:
        text = _statement(fact, subject)
        while _bytes(escaped(text)) > share:
            text = f"{text[: len(text) * 9 // 10 - 1]}…"
        parts.append(Part(f"- {escaped(text)}"))
    return _laid_out(lead, parts)


def _clipped(text: str) -> str:
    return escaped(textwrap.shorten(text, _MOST_LEAD_CHARACTERS, placeholder="…"))


def _bytes(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
