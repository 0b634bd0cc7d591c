"""Text that a Markdown renderer drops, though its author sees it in the file."""

import re

from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_core import StateCore

from skillnet.documents.reading import refusals

# The parser drops whatever nests deeper. Each level of a list counts twice.
DEEPEST = 100

_CITATION = re.compile(r"\[\^([^\]\s]{1,100})\]")


def check_depth(state: StateCore) -> None:
    if any(token.level >= DEEPEST - 1 for token in state.tokens):
        raise refusals.nested_too_deeply()


def keep_extra_cells(state: StateCore) -> None:
    """A bar within a cell's text gives its row more cells than the header has."""
    lines = state.src.split("\n")
    typed: list[str] = []
    count = 0
    for at, token in enumerate(state.tokens):
        if token.type == "tr_open" and token.map:
            typed, count = escapedSplit(lines[token.map[0]].lstrip("> \t").removeprefix("|")), 0
        elif token.type == "td_open":
            count += 1
        elif token.type == "tr_close" and count:
            last = state.tokens[at - 2]
            last.content = " | ".join(filter(str.strip, [last.content, *typed[count:]]))


def keep_uncited_notes(state: StateCore) -> None:
    """Each stays where it was typed, as a paragraph."""
    texts = (token.content for token in state.tokens if token.type == "inline")
    cited = {label for text in texts for label in _CITATION.findall(text)}
    uncited: list[bool] = []
    kept = []
    for token in state.tokens:
        if token.type == "footnote_reference_open":
            uncited.append(token.meta["label"] not in cited)
            if uncited[-1]:
                continue
        elif token.type == "footnote_reference_close" and uncited.pop():
            continue
        kept.append(token)
    state.tokens[:] = kept
