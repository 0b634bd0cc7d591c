"""Whether a typed word is the right one: in the plural, spelt another way, or with a slip."""

import re
from difflib import SequenceMatcher

from skillnet.base.languages import (
    RULED,
    primary,
    ruled,
)
from skillnet.base.text import is_word
from skillnet.base.values import Language

_SHORTEST_FORGIVEN = 6
# A stemmer would not do here: it takes puerto for puerta, and operation for operator.
_PLURALS: dict[Language, tuple[tuple[str, str], ...]] = {
    "en": (
        (r"(?<=\w\w[^s])$", "s"),
        (r"(?<=\w\w[sxzho])$", "es"),
        (r"(?<=\w\w)y$", "ies"),
        (r"(?<=\w[la])f$|(?<=i)fe$", "ves"),
        (r"(?<=^[ft])oo(?=th?$)", "ee"),
        (r"man$", "men"),
        (r"^child$", "children"),
        (r"^person$", "people"),
        (r"^mouse$", "mice"),
    ),
    "es": ((r"(?<=\w\w[^s])$", "s"), (r"(?<=\w\w[^aeo])$", "es"), (r"z$", "ces")),
}
_BRITISH = (
    (r"(?<=\w{3}[iy])s(?=e[drs]?$|ers$|ing$|ations?$)", "z"),
    (r"(?<=\w\w)our", "or"),
    (r"(?<=\w\w[bt])re(?=s?$)", "er"),
    (r"(?<=\w[cf]en)c(?=es?$)", "s"),
    (r"(?<=\w{3}el)l(?=ed$|ing$)", ""),
    (r"sulph", "sulf"),
)
# No dictionary has every term, and terms differ by just these: ethanol is not ethanal.
_AFFIXES = (
    re.compile(r"^(?:a[bd]|pr[eo]|ant[ei]|m[ai]cro|dec[ai])"),
    re.compile(r"(?:[aeioy][dnst][aeo]|[aeiou]ro|[ao]l|ic|ous|ee|[iu]a)s?$"),
)


def same_word(typed: str, right: str, language: Language, likeness: float | None) -> bool:
    """`likeness`, from 0 to 1, takes the place of the rule of one slip."""
    spellings = _forms(right, language)
    if _american(typed, language) in spellings or _american(right, language) in _forms(
        typed, language
    ):
        return True
    # A first letter is seldom a slip, and often a prefix that turns the meaning.
    if not (right.isalpha() and typed.isalpha()) or typed[0] != right[0]:
        return False
    if likeness is None:
        near = len(right) >= _SHORTEST_FORGIVEN and _one_slip(typed, right)
    else:
        near = SequenceMatcher(None, typed, right).ratio() >= likeness
    return near and not _could_be_another_word(typed, right, language)


def _forms(word: str, language: Language) -> set[str]:
    """The word and its plurals."""
    word = _american(word, language)
    endings = _PLURALS.get(primary(language), ())
    return {word, *(re.sub(ending, plural, word) for ending, plural in endings)}


def _american(word: str, language: Language) -> str:
    for british, american in _BRITISH if ruled(language) == "en" else ():
        word = re.sub(british, american, word)
    return word


def _one_slip(typed: str, right: str) -> bool:
    """A letter too many, too few or wrong, or two that changed places."""
    pairs = enumerate(zip(typed, right, strict=False))
    at = next((place for place, (a, b) in pairs if a != b), min(len(typed), len(right)))
    typed, right = typed[at:], right[at:]
    swapped = typed[:2] == right[:2][::-1] and typed[2:] == right[2:]
    return swapped or typed[1:] in (right, right[1:]) or typed == right[1:]


def _could_be_another_word(typed: str, right: str, language: Language) -> bool:
    # With no dictionary of the language, nothing shows that what was typed is not a word.
    if not ruled(language):
        return True
    # A course may borrow a term from the other language.
    home = next((each for each in (language, *RULED) if is_word(right, each)), None)
    if is_word(typed, home or language):
        return True
    if sorted(typed) == sorted(right):
        return False
    # Dictionaries that lack the right word, such as a drug's name, lack its neighbours too.
    if home is None:
        return True
    return any(
        affix.search(typed) and affix.search(right) and affix.sub("", typed) == affix.sub("", right)
        for affix in _AFFIXES
    )
