"""Reading and comparing words and figures as people write them."""

from skillnet.base.text.decoding import decoded
from skillnet.base.text.folding import fold, has_phrase, words
from skillnet.base.text.numbers import figures, read_number, with_plain_figures

__all__ = [
    "decoded",
    "figures",
    "fold",
    "has_phrase",
    "read_number",
    "with_plain_figures",
    "words",
]
