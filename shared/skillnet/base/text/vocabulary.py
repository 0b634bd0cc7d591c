"""What a language's dictionaries and grammar say of one word."""

from collections.abc import Container
from functools import cache, lru_cache

from skillnet.base.languages import (
    RuledLanguage,
    language_name,
    primary,
    ruled,
)
from skillnet.base.values import Language

_ACCENTED = {"a": "á", "e": "é", "i": "í", "o": "ó", "u": "úü", "n": "ñ"}


@lru_cache(maxsize=50_000)
def stem(word: str, language: Language) -> str:
    """What related words share. Too coarse to grade by: "operator" and "operation" are one."""
    from snowballstemmer import algorithms, stemmer

    name = language_name(primary(language)).lower()
    return str(stemmer(name).stemWord(word)) if name in algorithms() else word


def is_word(word: str, language: Language) -> bool:
    """Whether a folded word is in a dictionary, as it stands or with an accent put back.

    It takes two: simplemma has the inflected forms, and pyspellchecker the rarer words.
    Only the ruled languages have them.
    """
    from simplemma import is_known

    home = ruled(language)
    if not home:
        return False
    accented = (
        word[:at] + marked + word[at + 1 :]
        for at, letter in enumerate(word)
        for marked in _ACCENTED.get(letter, "")
    )
    return any(
        is_known(each, home, low_memory=True) or each in _word_list(home)
        for each in (word, *accented)
    )


@cache
def _word_list(language: RuledLanguage) -> Container[str]:
    from spellchecker import SpellChecker

    return SpellChecker(language=language).word_frequency.dictionary
