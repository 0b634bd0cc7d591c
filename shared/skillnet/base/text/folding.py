"""The steps that make texts comparable. `fold` takes them all; a stricter caller takes fewer."""

import re
import unicodedata

_INVISIBLE = dict.fromkeys(map(ord, "\0\x1a\xad\u200b\u200e\u200f\u2060\ufeff"))
_TYPOGRAPHY = str.maketrans(
    dict(zip("‘’ʼ“”«»‐‑–—−µ", '\'\'\'""""-----μ', strict=True))
    | {"…": "...", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
)
# What decomposing would run together or misread: 10³ is not 103, 2¼ not 21/4, and ºC not oC.
_KEPT_APART = (
    (re.compile(r"(?<=\d)(?=⁻?[⁰¹²³⁴-⁹])"), "^"),
    (re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])"), " "),
    (re.compile(r"[º˚](?= ?[CFcf]\b)"), "°"),
    (re.compile("´"), "'"),
)
# Chinese and Japanese put no spaces between words, so each character counts as one.
_UNSPACED = "\u3041-\u3096\u30a1-\u30fa\u3400-\u9fff"
_WORD = re.compile(rf"[^\W_{_UNSPACED}]+|[{_UNSPACED}]")


def composed(text: str) -> str:
    """The text as it is seen: each accent on its letter, and no invisible characters."""
    return unicodedata.normalize("NFC", text.translate(_INVISIBLE))


def plain_typography(text: str) -> str:
    """With one kind of quote and of dash, and no ligatures."""
    return text.translate(_TYPOGRAPHY)


def fold(text: str) -> str:
    """The text without case, accents, extra spacing or typographic punctuation."""
    text = text.translate(_INVISIBLE).replace("`", "'")
    if not text.isascii():
        for pattern, plain in _KEPT_APART:
            text = pattern.sub(plain, text)
        decomposed = plain_typography(unicodedata.normalize("NFKD", text)).replace("⁄", "/")
        text = "".join(char for char in decomposed if not unicodedata.combining(char))
    return " ".join(text.casefold().split())


def words(text: str) -> list[str]:
    """The folded runs of letters and digits."""
    return _WORD.findall(fold(text))


def has_phrase(text: str, phrase: str) -> bool:
    """Whether the phrase's words follow each other in the text."""
    wanted = " ".join(words(phrase))
    return bool(wanted) and f" {wanted} " in f" {' '.join(words(text))} "
