"""A reply with its citations, and replies made of the manual's own passages. Pure."""

from collections.abc import Sequence
from typing import Literal
from uuid import UUID

from skillnet.base.catalogs import app_language, say, translatable
from skillnet.base.languages import language_name
from skillnet.base.text import has_phrase, sentences, stem, words
from skillnet.base.values import Language, Value
from skillnet.documents.search import Passage

Test = Literal["pre_test", "check"]

SEARCHED = translatable(
    "This is a search, not a written answer. These passages come nearest to your question."
)
UNSURE = translatable(
    "The manuals may not cover this. This is a search, and these passages come nearest."
)
SILENT = translatable(
    "The manuals of your courses do not seem to cover this. Ask your manager. "
    "Your question is passed on to the manual’s owner, without your name."
)
_NEAREST = translatable("These passages come nearest, in case they help.")
UNAVAILABLE = translatable(
    "The tutor is unavailable right now. A search of the manuals found these passages."
)
UNAVAILABLE_AND_NOTHING_FOUND = translatable(
    "The tutor is unavailable right now, and a search found nothing. Ask again later."
)
_NO_MORE = translatable("The manual says no more about this.")
_FINISH_FIRST: dict[Test, str] = {
    "pre_test": translatable(
        "You have a pre-test open on this topic. Finish it, and then ask me again."
    ),
    "check": translatable(
        "You are in the middle of the check on this topic. Finish the run, or go back to its "
        "lesson, and then ask me again."
    ),
}


class Source(Value):
    # Its mark in the text: [1].
    number: int
    filename: str
    section: str
    page: int | None
    # A whole passage.
    quote: str
    # Where it is on the manual's page. A reply that an earlier release stored has none of these.
    document_id: UUID | None = None
    block: int | None = None
    language: Language | None = None


class TutorReply(Value):
    # Plain text.
    text: str
    # The best first. Empty when the manuals are silent and nothing comes near.
    citations: tuple[Source, ...] = ()
    origin: Literal["model", "source"]
    # What `text` says before it quotes the citations, where no model wrote it.
    note: str = ""
    # The manuals do not seem to answer, so the question is passed on and the citations are a guess.
    nearest_only: bool = False


def quoting(passages: Sequence[Passage], note: str = "") -> TutorReply:
    citations = tuple(source_of(number, each) for number, each in enumerate(passages, 1))
    parts = [note, *(f"“{source.quote}” [{source.number}]" for source in citations)]
    text = "\n\n".join(filter(None, parts))
    return TutorReply(text=text, citations=citations, origin="source", note=note)


def silent(nearest: Sequence[Passage], language: Language) -> TutorReply:
    if not nearest:
        return quoting([], say(language, SILENT))
    note = f"{say(language, SILENT)} {say(language, _NEAREST)}"
    return quoting(nearest, note).but(nearest_only=True)


def held_back(test: Test, language: Language) -> TutorReply:
    return quoting([], say(language, _FINISH_FIRST[test]))


def in_another_language(
    of_topic: Sequence[Passage], manuals: Language, language: Language
) -> TutorReply:
    """With no model to translate a question, the open topic is the best guess at its answer."""
    name = language_name(manuals, app_language(language))
    if of_topic:
        note = say(
            language,
            "This is a search, which works best in the manual’s language: {name}. "
            "These passages are from the topic that you have open.",
            name=name,
        )
    else:
        note = say(
            language,
            "The search found nothing. It works best in the manual’s language: {name}.",
            name=name,
        )
    return quoting(of_topic, note)


def elsewhere(term: str, context: str, found: Sequence[Passage], language: Language) -> TutorReply:
    """An explanation with no model: a passage that says more of the term, at best defining it."""
    uses = [
        (passage, sentence)
        for passage in found
        for sentence in sentences(passage.text)
        if has_phrase(sentence, term)
        and len(words(sentence)) > len(words(term)) + 2
        and not has_phrase(context, sentence)
        # A lead-in whose list is under the next heading.
        and not passage.text.endswith(":")
    ]
    # A sentence that begins with the term is the likeliest to define it.
    uses.sort(key=lambda use: words(use[1]).index(words(term)[0]) > 1)
    return quoting([uses[0][0]]) if uses else quoting([], say(language, _NO_MORE))


def source_of(number: int, passage: Passage) -> Source:
    return Source(number=number, quote=passage.text, **dict(passage))


def nearest_sentences(passage: Passage, text: str) -> str:
    """The sentence that shares most with the text, and the list that it opens, if it opens one."""
    wanted = _stems(text, passage.language)
    best = max(
        sentences(passage.text),
        key=lambda sentence: sum(map(len, wanted & _stems(sentence, passage.language))),
    )
    return passage.text[passage.text.index(best) :] if best.endswith(":") else best


def shares_a_word(passage: Passage, text: str) -> bool:
    """Short ones aside."""
    telling = " ".join(word for word in words(text) if len(word) > 3)
    return bool(_stems(telling, passage.language) & _stems(passage.text, passage.language))


def _stems(text: str, language: Language) -> set[str]:
    return {stem(word, language) for word in words(text) if len(word) > 2 or word.isdigit()}
