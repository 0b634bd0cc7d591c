"""The noun phrases of a sentence, with what another must share to take their place."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from skillnet.authoring.from_source.spanish import FEMININE, LEADING, MASCULINE
from skillnet.authoring.from_source.spanish_nouns import PARTITIVES
from skillnet.authoring.from_source.tagging import EDGE, LEXICONS, Token, singular, tagged
from skillnet.base.values import Language

Article = Literal["indefinite", "definite", "none"]

_MOST_WORDS = 4
_JOINS = (",", "and", "or", "and/or", "y", "e", "o", "u", "y/o")
_COMPLEMENTS = ("por", "en", "para", "a", "al", "con", "como", "de")
_ACTION = re.compile(r"(?:[ts]ion|ment|ance|ence|ing|[cs]ión|miento|ncia|anza)$")
_QUALITY = re.compile(r"(?:ity|ness|dad|eza)$")


class Shape(NamedTuple):
    plural: bool
    # Always False in English.
    feminine: bool
    # A name or an acronym.
    proper: bool


class Term(NamedTuple):
    # As it would stand in the middle of a sentence.
    text: str
    start: int
    end: int
    # The main noun, in the singular.
    head: str
    shape: Shape
    article: Article
    # What it names, if that is known: a person, a document, an action...
    family: str
    # The nearest verb or preposition before it.
    governor: str
    # One of several joined by commas, "and" or "or".
    in_series: bool
    # How many of its words are nouns.
    nouns: int


def terms(text: str, language: Language) -> list[Term]:
    tokens = tagged(text, language)
    spans = _english_spans(tokens) if language == "en" else _spanish_spans(tokens)
    found = (_term(text, tokens, span, language) for span in spans)
    return [term for term in found if term]


def _english_spans(tokens: Sequence[Token]) -> Iterator[range]:
    first = 0
    for place, token in enumerate([*tokens, EDGE]):
        if token.tag in ("noun", "adjective"):
            continue
        # A participle beside a phrase may be a part of it: "machine guarding techniques".
        beside = [token, *tokens[max(first - 1, 0) : first]]
        torn = token.word.endswith("ing") and token.tag == "verb"
        torn |= first > 1 and beside[-1].word.endswith("ing") and tokens[first - 2].tag == "noun"
        if place > first and tokens[place - 1].tag == "noun" and not torn:
            yield range(first, place)
        first = place + 1


def _spanish_spans(tokens: Sequence[Token]) -> Iterator[range]:
    padded = [*tokens, EDGE, EDGE, EDGE]
    place = 0
    while place < len(tokens):
        if tokens[place].tag != "noun":
            place += 1
            continue
        end = _with_adjective(padded, place)
        partitive = singular(tokens[place].word, "es") in PARTITIVES
        chained = padded[place - 1].word == "de" and padded[place - 2].tag in ("noun", "adjective")
        chained &= singular(padded[place - 2].word, "es") not in PARTITIVES
        if padded[end].word == "de" and padded[end + 1].tag == "noun" and not partitive:
            end = _with_adjective(padded, end + 1)
        if padded[end].tag != "noun" and padded[place - 1].word not in LEADING and not chained:
            yield range(place, end)
        place = end


def _with_adjective(tokens: Sequence[Token], place: int) -> int:
    """Where a noun ends, with its adjective unless that opens a clause: "otorgados por..."."""
    noun, adjective, after = tokens[place : place + 3]
    opens = re.search(r"(?:[ai]d[oa]|nte)s?$", adjective.word) and after.word in _COMPLEMENTS
    agrees = noun.word.endswith("s") == adjective.word.endswith("s")
    return place + 1 + (adjective.tag == "adjective" and agrees and not opens)


def _term(text: str, tokens: Sequence[Token], span: range, language: Language) -> Term | None:
    lexicon = LEXICONS[language]
    own = tokens[span.start : span.stop]
    before = tokens[span.start - 1] if span.start else EDGE
    after = tokens[span.stop] if span.stop < len(tokens) else EDGE
    noun = own[-1 if language == "en" else 0].word
    head = singular(noun, language)
    spelled = text[own[0].start : own[-1].end]
    if len(own) > _MOST_WORDS or len(noun) < 3 or re.search(r"[/.'’_]", spelled):
        return None
    if before.tag == "number" or after.tag == "number" or "-" in (before.word, after.word):
        return None
    if (len(own) == 1 and head in lexicon.vague) or _is_a_piece(tokens, span, language):
        return None
    if before.word in ("", ".", ":") and spelled[1:] == spelled[1:].lower():
        spelled = spelled.lower()
    return Term(
        text=spelled,
        start=own[0].start,
        end=own[-1].end,
        head=head,
        shape=Shape(
            plural=head != noun or noun in ("people", "children", "feet"),
            feminine=language == "es" and _is_feminine(head, before.word),
            proper=spelled[0].isupper(),
        ),
        article=_article(before),
        family=lexicon.families.get(head) or _family_by_ending(head),
        governor=next(
            (t.word for t in reversed(tokens[: span.start]) if t.tag in ("verb", "preposition")), ""
        ),
        in_series=_in_series(tokens, span),
        nouns=sum(token.tag == "noun" for token in own),
    )


def _is_a_piece(tokens: Sequence[Token], span: range, language: Language) -> bool:
    """Whether the phrase is cut from a longer one, like "feed and ejection mechanisms"."""
    padded = [*tokens, EDGE, EDGE, EDGE]
    first, second = padded[span.start - 2], padded[span.start - 1]
    following = padded[span.stop : span.stop + 3]
    if language == "es":
        return False
    if second.tag == "adverb" and tokens[span.start].tag == "adjective":
        return True
    if second.word in _JOINS[1:] and first.tag == "adjective":
        return True
    modifies = len(span) == 1 and not tokens[span.start].word.endswith("s")
    joined = following[0].word in _JOINS[1:] and {t.tag for t in following[1:]} == {"noun"}
    # A word that was taken for a command may be the phrase's first: "Focus groups are".
    opened = span.start == 1 and second.tag == "verb" and following[0].tag in ("modal", "auxiliary")
    return opened or (modifies and (joined or following[0].word == "("))


def _in_series(tokens: Sequence[Token], span: range) -> bool:
    padded = [*tokens, EDGE, EDGE, EDGE]
    start = span.start - (padded[span.start - 1].tag == "determiner")
    before, after, next_one = padded[start - 1], padded[span.stop], padded[span.stop + 1]
    follows = before.word in _JOINS and padded[start - 2].tag in ("noun", "adjective", "mark")
    leads = after.word in _JOINS and next_one.tag in ("noun", "adjective")
    # What follows a comma and goes on is more often the subject of a clause than a member.
    follows &= before.word != "," or after.tag in ("mark", "conjunction")
    leads |= after.word in _JOINS[1:] and next_one.tag == "determiner"
    follows |= before.word in ("or", "and/or", "o", "u", "y/o")
    return follows or leads or (after.word == "," and next_one.word in ("etc", "or", "o"))


def _article(before: Token) -> Article:
    if (
        before.word in ("a", "an", "un", "una", "each", "every", "cada")
        and before.tag != "preposition"
    ):
        return "indefinite"
    return "definite" if before.tag == "determiner" else "none"


def _is_feminine(noun: str, before: str) -> bool:
    if before in MASCULINE | FEMININE:
        return before in FEMININE
    if re.search(r"(?:ema|grama|oma|día)$", noun):
        return False
    return noun == "mano" or bool(re.search(r"(?:a|ión|dad|tad|ud|umbre|cie|ez)$", noun))


def _family_by_ending(noun: str) -> str:
    if _ACTION.search(noun):
        return "action"
    return "quality" if _QUALITY.search(noun) else ""
