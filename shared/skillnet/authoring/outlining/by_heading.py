"""Topics for a manual whose rules code cannot find, where only headings and length can guide."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from skillnet.authoring.outlining.stretches import Run, Stretch

# In UTF-8, which unlike a count of words also suits scripts that have no spaces.
_BYTES_A_WORD = 6
# A title page, or a heading with one line under it, is no topic.
_FEWEST_WORDS = 25


def runs_by_heading(body: Sequence[Stretch], top: int, most_words: int) -> list[Run]:
    """A topic for each chapter, and for a long one several, parted at its own headings."""
    found: list[Run] = []
    for run in _divided(tuple(body), top + 1, most_words):
        if found and _words(found[-1]) < _FEWEST_WORDS and len(found[-1][-1].section.path) <= top:
            found[-1] += run
        else:
            found.append(run)
    return found


def _divided(run: Run, depth: int, most_words: int) -> Iterator[Run]:
    for _, group in groupby(run, key=lambda each: each.section.path[:depth]):
        chapter = tuple(group)
        if _words(chapter) <= most_words:
            yield chapter
        elif any(len(each.section.path) > depth for each in chapter):
            yield from _filled(_divided(chapter, depth + 1, most_words), most_words)
        else:
            yield from _filled(((each,) for each in chapter), most_words)


def _filled(pieces: Iterator[Run], most_words: int) -> Iterator[Run]:
    run: Run = ()
    for piece in pieces:
        if _words(run) >= _FEWEST_WORDS and _words(run + piece) > most_words:
            yield run
            run = ()
        run += piece
    yield run


def _words(run: Run) -> float:
    return sum(len(each.text.encode()) for each in run) / _BYTES_A_WORD
