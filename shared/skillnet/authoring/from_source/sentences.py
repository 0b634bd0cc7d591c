"""Telling which sentences can be read alone."""

import re
from collections.abc import Iterator, Sequence

from skillnet.authoring.from_source.headings import capitalised, has_address
from skillnet.authoring.from_source.tagging import LEXICONS, tagged
from skillnet.base.values import Language

# These point at the manual itself, not at the sentence before.
_THE_MANUAL = re.compile(r"(?i)\b(?:est[ea]s?|this) (?:document|versi[oó]n|especificaci)\w*")
_MOST_WORDS = 48


def is_label(text: str, language: Language) -> bool:
    """Whether it is a heading run into a paragraph, like "Room Keys."."""
    spelled = text.split()
    if len(spelled) > 6 or not text[:1].isupper() or text.endswith(("?", "!")):
        return False
    if all(word[0].isupper() for word in spelled if len(word) > 3):
        return True
    tags = {token.tag for token in tagged(text, language)[language == "es" :]}
    return not tags & {"verb", "modal", "auxiliary", "pronoun"}


def is_clause(text: str, language: Language) -> bool:
    """Whether it has a verb of its own, be it a command."""
    tokens = tagged(text, language)
    return any(
        token.tag in ("modal", "auxiliary")
        or (token.tag == "verb" and not token.word.endswith(("ing", "ed")))
        for token in tokens
    )


def is_command(text: str, language: Language) -> bool:
    """Whether it opens with a verb that tells the reader what to do."""
    first = tagged(text[:80], language)[0]
    inflected = r"(?:ing|[^e]ed|[^s]s)$" if language == "en" else r"(?:[ai]d[oa]s?|ndo|os|[^e]s)$"
    return first.tag == "verb" and not re.search(inflected, first.word)


def is_teachable(text: str, language: Language, least: int = 5) -> bool:
    """Whether it is whole, of a length to be asked about, and about the work itself."""
    balanced = all(text.count(a) == text.count(b) for a, b in ("()", "“”", "«»", "[]"))
    letters = sum(char.isalpha() or char == " " for char in text)
    return (
        least <= len(text.split()) <= _MOST_WORDS
        and balanced
        and letters > 0.7 * len(text)
        and not re.search(r"[?_|{}…]|\.\.\.|^[“\"«(*]|^[QA]:", text)
        and not has_address(text)
        and not LEXICONS[language].aside.search(text)
    )


def standalone(parts: Sequence[str], source: str, language: Language) -> Iterator[tuple[str, str]]:
    """The text and the quote of each statement. One that leans on the last is joined to it."""
    lexicon = LEXICONS[language]
    last = ""
    for part in parts:
        text = capitalised(lexicon.connective.sub("", part))
        quote = part if part in source else part[:-1]
        whole = not part[0].islower() and part.rstrip('”’"»)').endswith((".", "!"))
        if not (whole and is_teachable(text, language) and is_clause(text, language)):
            last = ""
        elif not lexicon.dangling.search(_THE_MANUAL.sub("", text)):
            last = part
            yield text, quote
        else:
            joined = f"{last} {quote}"
            if last and joined in source and is_teachable(joined, language):
                yield capitalised(lexicon.connective.sub("", f"{last} {part}")), joined
            last = ""
