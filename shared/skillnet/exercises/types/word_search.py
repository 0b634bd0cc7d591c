"""`sopa_letras`: words hidden among letters. Clues stand for them, as a list would be the key."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Literal

from pydantic import Field

from skillnet.base.text import has_phrase
from skillnet.base.values import Language
from skillnet.exercises import grids
from skillnet.exercises.exercise import Content, Exercise, Fault, Line, Prompt, View, numbered
from skillnet.exercises.validators.base import (
    Filled,
    Finding,
    Shape,
    Solution,
    Word,
    counted,
    set_share,
)
from skillnet.exercises.validators.sent import Sent, list_in
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.exercises.validators.wording import squash


class WordSearchContent(Content):
    # One for each word, in the same order.
    clues: list[Line]


class WordSearchSolution(Solution):
    words: Filled[list[Word]] = Field(alias="allWords")

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        key = {squash(word) for word in self.words}
        sent = {squash(word) for word in list_in(answer, "words")} - {""}
        unfound = [name for name, word in numbered(self.words).items() if squash(word) not in sent]
        hits = len(key & sent)
        return replace(
            counted(hits, len(key), unfound),
            share=set_share(hits, len(key), len(sent)),
            advice=["stray_words"] if sent - key else [],
        )


class WordSearchClue(Prompt):
    length: int


class WordSearchView(View):
    type: Literal["sopa_letras"] = "sopa_letras"
    grid: list[str]
    clues: list[WordSearchClue]


class WordSearchAnswer(Shape):
    words: list[str]


class WordSearch(Exercise):
    answered_with = WordSearchAnswer

    type: Literal["sopa_letras"] = "sopa_letras"
    content: WordSearchContent
    solution: WordSearchSolution

    def faults(self) -> Iterator[Fault]:
        words, clues = self.solution.words, self.content.clues
        yield from grids.word_faults("solution.allWords", words)
        if len(clues) != len(words):
            yield Fault("content.clues", "one_each", "needs one clue for each word")
        for at, (clue, word) in enumerate(zip(clues, words, strict=False)):
            if has_phrase(clue, word):
                yield Fault(
                    f"solution.allWords.{at}",
                    "given_away",
                    f"“{word}” is in its own clue",
                    {"text": word},
                )

    def laid_out(self, chance: Random, settings: Settings) -> WordSearchView:
        words = self.key_answer().words
        clues = [
            WordSearchClue(id=name, text=clue, length=len(word))
            for (name, clue), word in zip(self.names().items(), words, strict=True)
        ]
        return WordSearchView(grid=grids.letter_grid(words, chance), clues=clues)

    def names(self) -> Mapping[str, str]:
        return numbered(self.content.clues)

    def key_answer(self) -> WordSearchAnswer:
        return WordSearchAnswer(words=[grids.grid_word(word) for word in self.solution.words])

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return zip(self.content.clues, self.solution.words, strict=True)
