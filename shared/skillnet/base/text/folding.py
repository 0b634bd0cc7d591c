"""Comparing words, however they were typed."""

import re
import unicodedata

_PLAIN_PUNCTUATION = str.maketrans("‘’ʼ´`“”«»‐‑–—−", "'''''\"\"\"\"-----")
_WORD = re.compile(r"[^\W_]+")


def fold(text: str) -> str:
    """The text without case, accents, extra spacing or typographic punctuation."""
    decomposed = unicodedata.normalize("NFKD", text.translate(_PLAIN_PUNCTUATION))
    bare = "".join(char for char in decomposed if not unicodedata.combining(char))
    return " ".join(bare.casefold().split())


def words(text: str) -> list[str]:
    """The folded runs of letters and digits."""
    return _WORD.findall(fold(text))


def has_phrase(text: str, phrase: str) -> bool:
    """Whether the phrase's words follow each other in the text."""
    wanted = " ".join(words(phrase))
    return bool(wanted) and f" {wanted} " in f" {' '.join(words(text))} "
