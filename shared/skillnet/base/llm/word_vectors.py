"""`fixture/words`: vectors made by hashing words, so that texts which share words land close."""

import hashlib
import math
from collections import Counter

from skillnet.base.text import words

DIMENSIONS = 384
# Cutting words short is a stemmer for any language: refunds, refunded; devolución, devoluciones.
_STEM = 6
_SHORT_WORD = 3


def word_vector(text: str) -> list[float]:
    """A unit vector, even for a text without words: a zero vector has no cosine distance."""
    vector = [0.0] * DIMENSIONS
    for stem, count in Counter(word[:_STEM] for word in words(text)).items():
        number = int.from_bytes(hashlib.blake2b(stem.encode(), digest_size=8).digest())
        # Short words are mostly articles and prepositions.
        weight = 0.25 if len(stem) <= _SHORT_WORD and stem.isalpha() else 1.0
        sign = 1 if number & 1 else -1
        vector[(number >> 1) % DIMENSIONS] += sign * weight * (1 + math.log(count))
    length = math.hypot(*vector)
    if not length:
        return [1.0, *vector[1:]]
    return [value / length for value in vector]
