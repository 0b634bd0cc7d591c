"""Reading and comparing words and figures as people write them.

Each library is imported where it is called, so that no function's start pays for it.
"""

from skillnet.base.text.changes import Change, changes, new_figures
from skillnet.base.text.decoding import decoded
from skillnet.base.text.folding import composed, fold, has_phrase, plain_typography, words
from skillnet.base.text.numbers import figures, in_digits, read_number, with_plain_figures
from skillnet.base.text.splitting import sentence_spans, sentences
from skillnet.base.text.vocabulary import is_word, stem

__all__ = [
    "Change",
    "changes",
    "composed",
    "decoded",
    "figures",
    "fold",
    "has_phrase",
    "in_digits",
    "is_word",
    "new_figures",
    "plain_typography",
    "read_number",
    "sentence_spans",
    "sentences",
    "stem",
    "with_plain_figures",
    "words",
]
