"""Parts of speech, guessed from word lists, endings and neighbours."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from skillnet.authoring.from_source.english import ENGLISH, NOUN_OR_VERB, PARTICIPLES
from skillnet.authoring.from_source.lexicon import Lexicon, Tag, listed
from skillnet.authoring.from_source.spanish import LEADING, SPANISH
from skillnet.base.values import Language

LEXICONS: dict[Language, Lexicon] = {"en": ENGLISH, "es": SPANISH}

_TOKEN = re.compile(r"e\.g\.|i\.e\.|\w+(?:[-’'/.]\w+)*|\S")
_ENGLISH_ADJECTIVE = re.compile(r".{3,}(?:able|ible|ous|ful|less|ive|ical|al|ic|ish|ary)$")
_ENGLISH_NOUNS = listed("""animal material manual approval removal signal individual proposal pedal
    hospital terminal chemical disposal refusal arrival renewal rental accrual metal objective topic
    executive representative alternative incentive initiative adjective traffic clinic mechanic
    summary salary library dictionary glossary boundary family supply assembly speed thing ceiling
    building heading morning evening warning opening string spring meaning vegetable variable""")
_SUBJECTS = listed("you we they i who that which to not never always")
_SPANISH_INFINITIVE = re.compile(r"\w*(?:ar|er|ir|ír)(?:se|l[oae]s?)?$")
_SPANISH_VERB = re.compile(r"\w{2,}(?:[aei]rán?|[aei]rían?|ando|iendo|ó|aron|[ae]n|amos|emos)$")
_SPANISH_ADJECTIVE = re.compile(
    r"""\w{2,}(?:(?:ad|id|iv|os|ic|ari|ori|ern)[oa]s?|(?:al|ar|il)(?:es)?|(?:bl|nt)es?)$"""
)
_SPANISH_NOUNS = listed(
    "lugar taller alquiler hogar azúcar mujer orden imagen margen examen gluten"
)


class Token(NamedTuple):
    # In lower case.
    word: str
    tag: Tag
    start: int
    end: int


EDGE = Token("", "mark", 0, 0)


def tagged(text: str, language: Language) -> list[Token]:
    lexicon = LEXICONS[language]
    guess = _english if language == "en" else _spanish
    found = list(_TOKEN.finditer(text))
    spelled = [match[0].lower().replace("’", "'") for match in found]
    tokens: list[Token] = []
    for match, word, following in zip(found, spelled, [*spelled[1:], ""], strict=False):
        acronym = len(word) > 1 and match[0].isupper()
        tag = _evident(word, lexicon) or ("noun" if acronym else guess(word, tokens, following))
        # "Limpia la mesa": a command spelled like an adjective.
        if tag == "adjective" and not tokens and following in ("el", "la", "los", "las"):
            tag = "verb"
        tokens.append(Token(word, tag, match.start(), match.end()))
    return tokens


def singular(word: str, language: Language) -> str:
    if language == "es":
        word = re.sub(r"ones$", "ón", re.sub(r"ces$", "z", word))
        return re.sub(r"(?<=[aeiou][lrdn])es$|(?<=mes)es$|(?<=\w\w[aeo])s$", "", word)
    word = re.sub(r"(?<=\w\w)ies$", "y", word)
    return re.sub(r"(?:(?<=ss)|(?<=ch)|(?<=sh)|(?<=x)|(?<=bus))es$|(?<=\w[^sui'])s$", "", word)


def is_infinitive(word: str) -> bool:
    return word not in _SPANISH_NOUNS and bool(_SPANISH_INFINITIVE.match(word))


def _evident(word: str, lexicon: Lexicon) -> Tag | None:
    if not word[:1].isalnum():
        return "mark"
    if word in lexicon.numbers or any(char.isdigit() for char in word):
        return "number"
    return "conjunction" if word in ("and/or", "y/o") else lexicon.tags.get(word.rstrip("."))


def _english(word: str, before: Sequence[Token], following: str) -> Tag:
    stem = singular(word, "en")
    if stem in _ENGLISH_NOUNS:
        return "noun"
    if word.endswith("ly"):
        return "adverb"
    if ENGLISH.tags.get(stem) == "verb" or word == "goes":
        return "verb"
    last = before[-1] if before else EDGE
    next_tag = _evident(following, ENGLISH)
    if word in PARTICIPLES or re.search(r"\w[^e]ed$|\w\wing$", word):
        return _english_participle(word, last, next_tag)
    if last.tag == "modal" or (stem in NOUN_OR_VERB and _acts(word, before, following)):
        return "verb"
    if next_tag == "determiner" and last.tag in ("mark", "conjunction", "adverb", "pronoun"):
        return "verb"
    if last.word == "to" and next_tag in ("determiner", "pronoun"):
        return "verb"
    return "adjective" if _ENGLISH_ADJECTIVE.match(word) else "noun"


def _english_participle(word: str, last: Token, next_tag: Tag | None) -> Tag:
    in_phrase = last.tag in ("determiner", "adjective")
    if word.endswith("ing"):
        return "noun" if in_phrase and next_tag != "determiner" else "verb"
    opens = in_phrase or last.tag in ("preposition", "verb")
    return "adjective" if opens and next_tag in (None, "adjective") else "verb"


def _acts(word: str, before: Sequence[Token], following: str) -> bool:
    """Whether a word like `guard` or `reports` is a verb here."""
    last = before[-1] if before else EDGE
    next_tag = _evident(following, ENGLISH)
    inflected = singular(word, "en") != word
    if last.word in _SUBJECTS or last.tag in ("adverb", "pronoun"):
        return True
    if following in ("you", "them", "him", "us") and last.word in ("her", "him", "them"):
        return True
    if last.word in ("’", "”"):
        return inflected
    if last.tag in ("determiner", "adjective", "preposition", "verb", "number"):
        return False
    if next_tag in ("modal", "auxiliary") or following == "of":
        return False
    if last.tag == "noun":
        agrees = inflected != (singular(last.word, "en") != last.word or last.word == "people")
        return next_tag == "determiner" or (agrees and next_tag not in ("mark", "conjunction"))
    return not inflected or next_tag == "determiner"


def _spanish(word: str, before: Sequence[Token], following: str) -> Tag:
    last = before[-1] if before else EDGE
    if word.endswith("mente"):
        return "adverb"
    if word in LEADING:
        return "adjective"
    if word in _SPANISH_NOUNS:
        return "noun"
    if last.tag == "noun" and _SPANISH_ADJECTIVE.match(word) and not word.endswith("ar"):
        return "adjective"
    if is_infinitive(word) or _SPANISH_VERB.match(word):
        return "verb"
    if last.tag in ("determiner", "preposition", "number") or last.word in LEADING:
        return "noun"
    return _spanish_bare(word, before, following)


def _spanish_bare(word: str, before: Sequence[Token], following: str) -> Tag:
    """A word with no article: a noun only as an object or in a series of nouns."""
    last = before[-1] if before else EDGE
    stem = singular(word, "es")
    listed_noun = stem in SPANISH.families and last.word not in ("se", "que", "no", "le", "")
    if last.tag != "noun" and (listed_noun or (last.word == "más" and stem != word)):
        return "noun"
    if re.search(r"(?:ción|sión|dad|miento)$", stem):
        return "noun"
    if last.tag in ("noun", "auxiliary", "adverb", "adjective"):
        return "adjective" if _SPANISH_ADJECTIVE.match(word) else "verb"
    if _evident(following, SPANISH) == "determiner" and following not in ("del", "al"):
        return "verb"
    if last.word in (",", "y", "e", "o", "u") and len(before) > 1:
        return before[-2].tag if before[-2].tag in ("noun", "adjective") else "verb"
    if last.tag == "verb" or last.word == ":":
        return "adjective" if re.search(r"[ai]d[oa]s?$", word) else "noun"
    return "verb"
