"""A reply with its citations, and replies made of the manual's own sentences. Pure."""

from collections.abc import Sequence
from typing import Literal

from skillnet.base.catalogs import say
from skillnet.base.text import has_phrase, sentences, stem, words
from skillnet.base.values import Language, Value
from skillnet.documents.search import Passage

# How much of a question a passage must hold to be offered as its answer.
_LEAST_OVERLAP = 0.5
_MOST_QUOTED = 2


class Source(Value):
    # Its mark in the text: [1].
    number: int
    filename: str
    section: str
    page: int | None
    quote: str


class TutorReply(Value):
    # Plain text.
    text: str
    # Empty when the manuals are silent.
    citations: tuple[Source, ...] = ()
    origin: Literal["model", "source"]


def searched(question: str, found: Sequence[Passage], language: Language) -> TutorReply:
    """The tutor with no model: the manual's sentences that come nearest to the question."""
    best = max((passage.overlap for passage in found), default=0)
    near = [p for p in found if p.overlap == best >= _LEAST_OVERLAP][:_MOST_QUOTED]
    citations = [
        source_of(n, p, nearest_sentences(p, question, language)) for n, p in enumerate(near, 1)
    ]
    return _quoting(
        citations,
        say(language, "The manuals of your courses do not seem to cover this. Ask your manager."),
    )


def held_back(open_: Sequence[Passage], best: Passage, language: Language) -> TutorReply | None:
    """When the passage that answers the question is not among those open to the learner."""
    if best in open_ or best.overlap < _LEAST_OVERLAP:
        return None
    return TutorReply(
        text=say(
            language, "You have a pre-test open on this topic. Finish it, and then ask me again."
        ),
        origin="source",
    )


def elsewhere(term: str, context: str, found: Sequence[Passage], language: Language) -> TutorReply:
    """An explanation with no model: another sentence with the term, at best a definition."""
    uses = [
        (passage, sentence)
        for passage in found
        for sentence in sentences(passage.text)
        if has_phrase(sentence, term)
        and len(words(sentence)) > len(words(term)) + 2
        and not has_phrase(context, sentence)
    ]
    # A sentence that begins with the term is the likeliest to define it.
    uses.sort(key=lambda use: words(use[1]).index(words(term)[0]) > 1)
    return _quoting(
        [source_of(1, *use) for use in uses[:1]],
        say(language, "The manual says no more about this."),
    )


def _quoting(citations: Sequence[Source], otherwise: str) -> TutorReply:
    text = "\n\n".join(f"“{source.quote}” [{source.number}]" for source in citations)
    return TutorReply(text=text or otherwise, citations=tuple(citations), origin="source")


def source_of(number: int, passage: Passage, quote: str) -> Source:
    return Source(number=number, quote=quote, **dict(passage))


def nearest_sentences(passage: Passage, text: str, language: Language) -> str:
    """The sentence that shares most with the text, and the list that it opens, if it opens one."""
    wanted = _stems(text, language)
    best = max(
        sentences(passage.text),
        key=lambda sentence: sum(map(len, wanted & _stems(sentence, language))),
    )
    return passage.text[passage.text.index(best) :] if best.endswith(":") else best


def _stems(text: str, language: Language) -> set[str]:
    return {stem(word, language) for word in words(text) if len(word) > 2 or word.isdigit()}
