"""A rule as a lesson shows it: the manual's own words, with what they make no sense without."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from skillnet.base.text import sentence_spans, sentences
from skillnet.courses.content import Fact
from skillnet.documents.sections import Block, Section

_MARKER = re.compile(r"^(?:[-•]|\(?\w{1,4}[.)]) +")


def wording(rule: Fact, sections: Sequence[Section]) -> tuple[Block, ...]:
    """Whole sentences; an item with the line that opens its list; a row under its header.

    Never `rule.text`, which a model may have written.
    """
    lines = [" ".join(line.split()) for line in rule.quote.split("\n") if line.strip()]
    for section in sorted(sections, key=lambda section: section.key != rule.section):
        blocks = [block for block in section.blocks if block.text]
        if quoted := _located(lines, blocks):
            around = _context(blocks, list(quoted), rule.kind == "procedure_step")
            shown = around | {at: _cut(blocks[at], said) for at, said in quoted.items()}
            return tuple(shown[at] for at in sorted(shown))
    return tuple(Block(kind="paragraph", text=line) for line in lines)


def _located(lines: Sequence[str], blocks: Sequence[Block]) -> dict[int, list[str]]:
    """The lines by the place of their block, where they stand closest together."""
    texts = [" ".join(block.text.split()) for block in blocks]
    places = [
        {at: said for at, text in enumerate(texts) if (said := _within(line, text))}
        for line in lines
    ]
    runs = []
    for start in places[0] if places else ():
        run: dict[int, list[str]] = {}
        for held in places:
            at = next((at for at in held if at >= max(run, default=start)), None)
            if at is None:
                break
            run.setdefault(at, []).append(held[at])
        else:
            runs.append(run)
    return min(
        runs, key=lambda run: (max(run) - min(run), sum(len(texts[at]) for at in run)), default={}
    )


def _within(line: str, text: str) -> str:
    return next((said for said in (line, _MARKER.sub("", line)) if said in text), "")


def _cut(block: Block, said: Sequence[str]) -> Block:
    if len(block.rows) > 1:
        header, *body = block.headed_rows
        rows = [r for r in body if any(it in " ".join(" | ".join(r).split()) for it in said)]
        kept = (header, *(rows or body))
        return block.but(rows=kept, text="\n".join(" | ".join(row) for row in kept))
    if block.kind not in ("paragraph", "picture"):
        return block
    text = " ".join(block.text.split())
    first, last = min(map(text.index, said)), max(text.index(it) + len(it) for it in said)
    spans = [(start, end) for start, end in sentence_spans(text) if start < last and first < end]
    return Block(kind="paragraph", text=text[spans[0][0] : spans[-1][1]])


def _context(blocks: Sequence[Block], quoted: list[int], is_procedure: bool) -> dict[int, Block]:
    first, last = quoted[0], quoted[-1]
    items = list(takewhile(lambda at: blocks[at].is_item, range(first, -1, -1)))
    following = list(takewhile(lambda at: blocks[at].is_item, range(last + 1, len(blocks))))
    if is_procedure and blocks[first].kind == "step":
        places = [*items, *following]
    else:
        own = (blocks[last].depth or 0) if blocks[last].is_item else -1
        opens = blocks[last].is_item or blocks[last].text.rstrip().endswith(":")
        under = takewhile(lambda at: opens and (blocks[at].depth or 0) > own, following)
        places = [*_parents(blocks, items), *under]
    context = {at: blocks[at] for at in places}
    before = items[-1] - 1 if items else -1
    if before >= 0 and blocks[before].text.rstrip().endswith(":"):
        context[before] = Block(kind="paragraph", text=sentences(blocks[before].text)[-1])
    return context


def _parents(blocks: Sequence[Block], upwards: Sequence[int]) -> Iterator[int]:
    depth = (blocks[upwards[0]].depth or 0) if upwards else 0
    for at in upwards:
        if (blocks[at].depth or 0) < depth:
            depth = blocks[at].depth or 0
            yield at
