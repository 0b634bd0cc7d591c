"""Keeping what a model wrote in a withdrawn lesson out of the topic's later lessons."""

from collections.abc import Iterable, Iterator

from skillnet.base.text import words
from skillnet.base.values import Language
from skillnet.learning.lessons.language import Problem, tree
from skillnet.learning.lessons.writing.references import LABEL
from skillnet.learning.lessons.writing.vetting import as_scene


class Withdrawn:
    def __init__(self, lessons: Iterable[tree.Container], language: Language) -> None:
        self._language = language
        self._said = {said for lesson in lessons for _, said in self._passages(lesson)}

    def repeats(self, block: tree.Block) -> Iterator[Problem]:
        """Of a block as the model wrote it, where the manual's words are still only labels."""
        for text, said in self._passages(block):
            if said in self._said:
                message = f'An author has withdrawn "{text[:80]}". Write something else there.'
                yield Problem(code="withdrawn", message=message)

    def _passages(self, block: tree.Block) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Each scene, story, question and chart, with its words less the mark of a scene."""
        mark = as_scene("", self._language)
        for found in tree.walk(block):
            match found:
                case tree.TextContent() if not LABEL.search(found.text):
                    text = found.text
                case tree.QuizItem():
                    text = found.question
                case tree.Chart():
                    text = " ".join(tree.texts(found))
                case _:
                    continue
            bare = as_scene(text.removeprefix(mark), self._language).removeprefix(mark)
            if said := tuple(words(bare)):
                yield text, said
