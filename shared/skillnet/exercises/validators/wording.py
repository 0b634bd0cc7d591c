"""How the validators read what was typed."""

from collections.abc import Iterable

from skillnet.base.text import fold, words

_SHORTEST_STEM = 4


def as_text(value: object) -> str:
    """An integer is its digits; anything else that is not text is unanswered."""
    return str(value) if isinstance(value, str | int) and not isinstance(value, bool) else ""


def norm(value: object) -> str:
    return fold(as_text(value))


def tokens(value: object) -> list[str]:
    return words(as_text(value))


def squash(value: object) -> str:
    return "".join(tokens(value))


def length(text: object) -> int:
    """In words, but a passage that is repeated adds at most two."""
    found = tokens(text)
    triples = set(zip(found, found[1:], found[2:], strict=False))
    return len(triples) + 2 if triples else len(found)


def keywords_found(text: object, keywords: Iterable[str]) -> int:
    """A keyword's longer tokens may be the start of a word, so that plurals count."""
    found = tokens(text)
    return sum(_holds(found, tokens(keyword), _SHORTEST_STEM) for keyword in keywords)


def has_marker(text: object, markers: Iterable[str]) -> bool:
    found = tokens(text)
    return any(_holds(found, tokens(marker), None) for marker in markers)


def _holds(found: list[str], wanted: list[str], shortest_stem: int | None) -> bool:
    def fits(word: str, part: str) -> bool:
        is_stem = shortest_stem is not None and len(part) >= shortest_stem
        return word.startswith(part) if is_stem else word == part

    return any(
        all(map(fits, found[at : at + len(wanted)], wanted))
        for at in range(len(found) - len(wanted) + 1)
    )
