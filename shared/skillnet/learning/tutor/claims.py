"""A model's reply, held to the passages that it cites, a claim at a time. Pure.

A claim is the text up to a mark such as [1] or [1, 3]. One that cites nothing on offer, or makes
up a figure or an address, is withheld. One that words a rule anew gives way to the manual's words.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from skillnet.base.text import sentence_spans
from skillnet.documents.search import Passage
from skillnet.learning.lessons.grounding import Source
from skillnet.learning.tutor.replies import TutorReply, nearest_sentences, shares_a_word, source_of

_MARK = re.compile(r" ?\[\d{1,3}(?: ?(?:,|;|-|–|and|y) ?\d{1,3})*\]")
# A model puts its mark on either side of the full stop.
_LEADING_MARKS = re.compile(rf"([.!?][\"”»]?)((?:{_MARK.pattern})+)")
_QUOTED = re.compile(r'[“"«]([^“”"«»]+)[”"»]')
# The passages after these were offered for being in the manual, not for being near the question.
_NEAREST = 3


class _Claim(NamedTuple):
    # With the space that parts it from the one before.
    text: str
    numbers: tuple[int, ...]


class Claims:
    def __init__(self, offered: Sequence[Passage]) -> None:
        self._offered = offered
        self._judged: dict[str, _Claim | None] = {}

    def so_far(self, text: str) -> str:
        """What may be said of an unfinished reply. Its last sentence may yet grow."""
        return "".join(claim.text for claim in self._sound(text, finished=False)).lstrip()

    def reply(self, text: str) -> TutorReply | None:
        """None if nothing of it may be said."""
        claims = self._sound(text, finished=True)
        numbers = sorted({number for claim in claims for number in claim.numbers})
        citations = [source_of(number, self._offered[number - 1]) for number in numbers]
        text = "".join(claim.text for claim in claims).lstrip()
        return TutorReply(text=text, citations=tuple(citations), origin="model") if text else None

    def _sound(self, text: str, finished: bool) -> list[_Claim]:
        claims: dict[str, _Claim] = {}
        trusted = set(range(1, _NEAREST + 1))
        for written in _cited(text, finished):
            if written not in self._judged:
                self._judged[written] = self._judge(written)
            claim = self._judged[written]
            if claim and all(
                number in trusted or shares_a_word(self._offered[number - 1], written)
                for number in claim.numbers
            ):
                trusted.update(claim.numbers)
                claims.setdefault(claim.text.strip(), claim)
        return list(claims.values())

    def _judge(self, written: str) -> _Claim | None:
        marked = " ".join(_MARK.findall(written))
        numbers = tuple(dict.fromkeys(map(int, re.findall(r"\d+", marked))))
        if not all(1 <= number <= len(self._offered) for number in numbers):
            return None
        passages = [self._offered[number - 1] for number in numbers]
        cited = "\n".join(f"{it.section}\n{it.text}" for it in passages)
        source = Source(cited, passages[0].language)
        said = _MARK.sub("", written)
        if any(source.inventions(said)):
            return None
        own = _QUOTED.sub(lambda found: "" if source.states(found[1]) else f" {found[1]} ", said)
        if not any(source.findings(own)) and not source.paraphrases(own):
            return _Claim(written, numbers)
        quotes = (nearest_sentences(passage, said) for passage in passages)
        text = "".join(f"\n\n“{quote}” [{n}]" for n, quote in zip(numbers, quotes, strict=True))
        return _Claim(text, numbers)


def _cited(text: str, finished: bool) -> Iterator[str]:
    """Each run of sentences up to one with a mark. What follows the last is never said."""
    # The same length, with the marks before the stop, so that they end their own sentence.
    ends = [end for _, end in sentence_spans(_LEADING_MARKS.sub(r"\2\1", text))]
    start = 0
    for end in ends if finished else ends[:-1]:
        if _MARK.search(text, start, end):
            yield text[start:end]
            start = end
