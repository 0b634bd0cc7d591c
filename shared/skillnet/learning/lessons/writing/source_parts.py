"""The manual's blocks as parts of a page, each with a plain form and perhaps a richer one."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from skillnet.base.catalogs import say
from skillnet.base.text import sentences, words
from skillnet.base.values import Language
from skillnet.courses.content import Fact
from skillnet.documents.pictures.marks import mark_of
from skillnet.documents.sections import Block, Section
from skillnet.learning.lessons.language import kit, tree
from skillnet.learning.lessons.language.markup import escaped

_MOST_COLUMNS = 6
# A longer table comes in pieces, each under the header.
_MOST_TABLE_BYTES = 3600
_INDENT = "    "
# Inside a callout, where ordinary spaces would collapse.
_WIDE_SPACE = "\u2003"
_MOST_RUN_IN_WORDS = 4
_MARKER = re.compile(r"^\s*\(?\w{1,4}[.)] ")


@dataclass(frozen=True)
class Part:
    markdown: str
    block: tree.Leaf | None = None

    @property
    def authored(self) -> str:
        """As a fixed lesson has it, all in Markdown."""
        if isinstance(self.block, tree.Table):
            rows = [self.block.headers, ["---"] * len(self.block.headers), *self.block.rows]
            return "\n".join(f"| {' | '.join(cells)} |" for cells in rows)
        if isinstance(self.block, tree.Callout) and self.block.tone == "warn":
            return "\n".join(f"> {line}" for line in self.markdown.split("\n"))
        return self.markdown


def joined(markdown: Iterable[str]) -> str:
    return "".join(
        # The items of a list stay together.
        ("\n" if before.startswith("- ") and part.startswith("- ") else "\n\n") + part
        for before, part in pairwise(["", *markdown])
    ).lstrip("\n")


def rule_parts(blocks: Sequence[Block], rule: Fact, language: Language) -> Iterator[Part]:
    """One rule by itself, in a box with its list. Steps, rows and listings keep their forms."""
    if any(block.rows or block.kind in ("code", "step") for block in blocks):
        yield from section_parts(Section(heading="", level=1, path=(), blocks=blocks), (), language)
        return
    lines = (
        f"{_WIDE_SPACE * (block.depth or 0)}{escaped(block.marker) or '•'} {escaped(block.text)}"
        if block.is_item
        else escaped(block.text)
        for block in blocks
    )
    plain = joined(_bullet(it, ()) if it.is_item else escaped(it.text) for it in blocks)
    tone: kit.Tone = "warn" if rule.kind == "safety_rule" else "info"
    yield Part(plain, tree.Callout(tone=tone, text="\n".join(lines)))


def section_parts(section: Section, facts: Sequence[Fact], language: Language) -> Iterator[Part]:
    shown = (block for block in section.blocks if block.text or block.picture)
    for is_list, grouped in groupby(shown, lambda block: block.is_item):
        blocks = list(grouped)
        if is_list and any(block.depth for block in blocks):
            yield Part("\n".join(_nested(blocks, facts)))
        else:
            yield from _flat(blocks, facts, language)


def _nested(items: Sequence[Block], facts: Sequence[Fact]) -> Iterator[str]:
    """Markdown counts a list's items itself, so a step that skips a number has it written out."""
    expected: dict[int, int] = {}
    for item in items:
        depth, number = item.depth or 0, item.number or 1
        expected = {at: it for at, it in expected.items() if at <= depth}
        # Only a list that starts at 1 may follow straight on from its parent's text.
        if item.kind == "step" and number == expected.get(depth, 1 if depth else number):
            expected[depth] = number + 1
            yield f"{_INDENT * depth}{number}. {_stressed(item.text, facts)}"
        else:
            expected[depth] = 1
            yield _INDENT * depth + _bullet(item, facts)


def _bullet(item: Block, facts: Sequence[Fact]) -> str:
    """The page shows a letter or a number that opens the item in the bullet's place."""
    return " ".join(filter(None, ("-", escaped(item.marker), _stressed(item.text, facts))))


def _flat(run: Sequence[Block], facts: Sequence[Fact], language: Language) -> Iterator[Part]:
    for kind, grouped in groupby(run, lambda block: block.kind):
        blocks = list(grouped)
        if kind == "step":
            yield from _procedures(blocks, facts, language)
            continue
        for block in blocks:
            if block.picture or len(block.rows) > 1:
                if block.rows != block.headed_rows:
                    yield Part(f"**{escaped(block.rows[0][0])}**")
                yield from figure_parts(block)
            elif kind == "code":
                indented = "\n".join(f"    {line}" for line in block.text.split("\n"))
                yield Part(indented, tree.CodeBlock(language="text", code=block.text))
            elif kind == "bullet":
                yield Part(_bullet(block, facts))
            else:
                yield from _paragraph(block.text, facts)


def _paragraph(text: str, facts: Sequence[Fact]) -> Iterator[Part]:
    """A rule is set off where it stands, so that it keeps its context and is said once."""
    said = sentences(" ".join(text.split()))
    run_in = len(said) > 1 and _is_run_in(said[0])
    heading = f"*{escaped(said.pop(0))}* " if run_in else ""
    hazards = _holding(said, [fact.quote for fact in facts if fact.kind == "safety_rule"])
    rules = hazards | _holding(said, [fact.quote for fact in facts if fact.kind == "constraint"])
    if text.endswith(":"):
        # It opens a list, and stays with it.
        rules.discard(len(said) - 1)
    for is_rule, grouped in groupby(range(len(said)), lambda place: place in rules):
        places = list(grouped)
        run = " ".join(said[place] for place in places)
        if is_rule:
            warn = not hazards.isdisjoint(places)
            callout = tree.Callout(tone="warn" if warn else "info", text=heading + escaped(run))
            yield Part(f"{heading}**{escaped(run)}**", callout)
        else:
            yield Part(heading + _stressed(run, facts))
        heading = ""


def _stressed(text: str, facts: Sequence[Fact]) -> str:
    """With the sentences that hold a required fact in bold."""
    said = sentences(" ".join(text.split()))
    held = _holding(said, [fact.quote for fact in facts])
    runs = (
        (stress, escaped(" ".join(said[place] for place in places)))
        for stress, places in groupby(range(len(said)), lambda place: place in held)
    )
    return " ".join(f"**{run}**" if stress else run for stress, run in runs)


def _holding(said: list[str], quotes: Iterable[str]) -> set[int]:
    """The places of the sentences that hold a line of a quote, or that such a line runs through."""
    lines = [line for quote in quotes for line in _lines_of(quote)]
    return {
        place
        for place, sentence in enumerate(map(_spelled, said))
        if any(line.strip() and (line in sentence or sentence in line) for line in lines)
    }


@lru_cache(maxsize=1024)
def _lines_of(quote: str) -> tuple[str, ...]:
    return tuple(_spelled(_MARKER.sub("", line)) for line in quote.split("\n"))


def _spelled(text: str) -> str:
    return f" {' '.join(words(text))} "


def _is_run_in(sentence: str) -> bool:
    """Whether a paragraph's first sentence is a heading, such as "Front Desk."."""
    said = sentence.split()
    titled = all(word[0].isupper() for word in said if len(word) > 3)
    return titled and len(said) <= _MOST_RUN_IN_WORDS and sentence.endswith(".")


def _procedures(steps: list[Block], facts: Sequence[Fact], language: Language) -> Iterator[Part]:
    starts = [at for at, step in enumerate(steps) if at == 0 or step.number == 1]
    for start, end in zip(starts, [*starts[1:], len(steps)], strict=True):
        numbered = [(step.number or at, step.text) for at, step in enumerate(steps[start:end], 1)]
        # The page numbers a StepSequence from 1, which must be the manual's numbering too.
        counted = [number for number, _ in numbered] == list(range(1, len(numbered) + 1))
        if counted and kit.LEAST_STEPS <= len(numbered) <= kit.MOST_STEPS:
            plain = "\n".join(f"{number}. {escaped(text)}" for number, text in numbered)
            texts = tuple(escaped(text) for _, text in numbered)
            yield Part(plain, tree.StepSequence(title=say(language, "Step by step"), steps=texts))
        else:
            mark = "." if counted else "\\."
            yield from (Part(f"{at}{mark} {_stressed(text, facts)}") for at, text in numbered)


def figure_parts(block: Block) -> Iterator[Part]:
    """A picture; or a table, in pieces under the same header if it is long."""
    if block.picture:
        yield Part(mark_of(block))
        return
    header, *body = block.headed_rows
    rows: list[tuple[str, ...]] = []
    for row in body:
        if rows and _bytes([header, *rows, row]) > _MOST_TABLE_BYTES:
            yield _table([header, *rows])
            rows = []
        rows.append(row)
    yield _table([header, *rows])


def _bytes(rows: Sequence[Sequence[str]]) -> int:
    return len(json.dumps(rows, ensure_ascii=False).encode(errors="replace"))


def _table(rows: Sequence[Sequence[str]]) -> Part:
    width = max(map(len, rows))
    headers, *body = (tuple(map(escaped, [*row, *[""] * (width - len(row))])) for row in rows)
    listed = "\n".join(
        "- "
        + "; ".join(
            f"{header}: {cell}" if header else cell
            for header, cell in zip(headers, row, strict=True)
            if cell
        )
        for row in body
        if any(row)
    )
    fits = 0 < width <= _MOST_COLUMNS
    return Part(listed, tree.Table(headers=headers, rows=tuple(body)) if fits else None)
