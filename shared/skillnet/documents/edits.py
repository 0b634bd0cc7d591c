"""What changed between two texts: whole sentences, with the words that differ marked."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import Literal

from skillnet.base.values import Value
from skillnet.documents.sections import Picture
from skillnet.documents.wording import Sentence, Token, joined, tokens

Fate = Literal["same", "removed", "added"]

# Marking words takes time by the square of their number, and helps nobody in a rewrite.
_MOST_MARKED = 1500
_LEAST_LIKENESS = 0.4


class Span(Value):
    fate: Fate
    text: str


class Edit(Value):
    heading: str
    # Empty when it is pictures that changed.
    spans: tuple[Span, ...]
    pictures_removed: tuple[Picture, ...] = ()
    pictures_added: tuple[Picture, ...] = ()

    @property
    def before(self) -> str:
        return self.only("same", "removed")

    @property
    def after(self) -> str:
        return self.only("same", "added")

    def only(self, *fates: Fate) -> str:
        gap = "" if "same" in fates else " "
        return gap.join(span.text for span in self.spans if span.fate in fates).strip()


def edits(old: Sequence[Sentence], new: Sequence[Sentence]) -> list[Edit]:
    if joined(old) == joined(new):
        return []
    matcher = SequenceMatcher(None, [s.wording for s in old], [s.wording for s in new], False)
    return [
        _edit(old[i:j], new[k:m])
        for _, i, j, k, m in matcher.get_opcodes()
        # A page break may cut a sentence in two, which changes no word.
        if joined(old[i:j]) != joined(new[k:m])
    ]


def _edit(old: Sequence[Sentence], new: Sequence[Sentence]) -> Edit:
    before, after = (tokens("\n".join(sentence.text for sentence in run)) for run in (old, new))
    spans = (
        Span(fate=fate, text="".join(token.shown for _, token in run))
        for fate, run in groupby(_marked(before, after), key=lambda marked: marked[0])
    )
    return Edit(heading=(new or old)[0].heading, spans=tuple(spans))


def _marked(before: Sequence[Token], after: Sequence[Token]) -> Iterator[tuple[Fate, Token]]:
    for tag, i, j, k, m in _steps(before, after):
        if tag == "equal":
            # A word that opened the sentence and no longer does needs its space on both sides.
            pairs = zip(before[i:j], after[k:m], strict=True)
            yield from (("same", new if new.shown[0].isspace() else old) for old, new in pairs)
        else:
            yield from (("removed", token) for token in before[i:j])
            yield from (("added", token) for token in after[k:m])


def _steps(
    before: Sequence[Token], after: Sequence[Token]
) -> Sequence[tuple[str, int, int, int, int]]:
    if max(len(before), len(after)) <= _MOST_MARKED:
        old, new = ([token.compared for token in side] for side in (before, after))
        matcher = SequenceMatcher(None, old, new, False)
        shared = sum(block.size for block in matcher.get_matching_blocks())
        if shared >= _LEAST_LIKENESS * min(len(old), len(new)):
            return matcher.get_opcodes()
    return [("replace", 0, len(before), 0, len(after))]
