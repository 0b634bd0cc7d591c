"""What a language's dictionaries and grammar say of one word."""

from collections.abc import Container
from functools import cache, lru_cache

from skillnet.base.values import LANGUAGE_NAMES, Language

_ACCENTED = {"a": "á", "e": "é", "i": "í", "o": "ó", "u": "úü", "n": "ñ"}


@lru_cache(maxsize=50_000)
def stem(word: str, language: Language) -> str:
    """What related words share. Too coarse to grade by: "operator" and "operation" are one."""
    from snowballstemmer import stemmer

    return str(stemmer(LANGUAGE_NAMES[language]).stemWord(word))


def is_word(word: str, language: Language) -> bool:
    """Whether a folded word is in a dictionary, as it stands or with an accent put back.

    It takes two: simplemma has the inflected forms, and pyspellchecker the rarer words.
    """
    from simplemma import is_known

    accented = (
        word[:at] + marked + word[at + 1 :]
        for at, letter in enumerate(word)
        for marked in _ACCENTED.get(letter, "")
    )
    return any(
        is_known(each, language, low_memory=True) or each in _word_list(language)
        for each in (word, *accented)
    )


@cache
def _word_list(language: Language) -> Container[str]:
    from spellchecker import SpellChecker

    return SpellChecker(language=language).word_frequency.dictionary
