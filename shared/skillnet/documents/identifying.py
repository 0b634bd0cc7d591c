"""Telling which language a manual is written in."""

from functools import cache
from typing import TYPE_CHECKING

from skillnet.base.languages import RULED
from skillnet.documents.sections import Reading

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

_SAMPLE_CHARACTERS = 20_000
_PIECE = 500
# A few lines fit many languages. Another must be this much likelier than a ruled one.
_ODDS = 10
# Dead languages, and spoken varieties for which a standard language would be mistaken.
_UNLIKELY = {"an", "ary", "arz", "ext", "grc", "hbo", "la", "pcm", "vo", "wuu", "yue", "zxx"}
_TAGS = {"gug": "gn", "kik": "ki", "tl": "fil"}


def with_language(reading: Reading) -> Reading:
    """Judged on pieces from all through it, so that a cover or a licence does not decide."""
    text = "\n".join(f"{section.heading}\n{section.text}" for section in reading.sections)
    step = _PIECE * -(-len(text) // _SAMPLE_CHARACTERS)
    sample = "".join(text[start : start + _PIECE] for start in range(0, len(text), step))
    chances: dict[str, float] = dict(_identifier().rank(sample))
    best = max([*RULED, *chances], key=lambda it: chances[it] * (_ODDS if it in RULED else 1))
    return reading.but(language=_TAGS.get(best, best))


@cache
def _identifier() -> "LanguageIdentifier":
    # Only the documents layer has it, and its model takes most of a second to load.
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages(set(identifier.labels) - _UNLIKELY)
    return identifier
