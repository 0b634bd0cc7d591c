"""`crucigrama`: a crossword, laid out from its words."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import Literal

from skillnet.base.text import has_phrase
from skillnet.base.values import Language, Value
from skillnet.exercises import grids
from skillnet.exercises.exercise import Content, Exercise, Fault, Line, View, numbered, one_each
from skillnet.exercises.validators.base import Filled, Finding, Shape, Solution, Word
from skillnet.exercises.validators.keyed import compared
from skillnet.exercises.validators.sent import Sent, mapping_in
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.exercises.validators.wording import squash


class CrosswordContent(Content):
    clues: list[Line]


class CrosswordSolution(Solution):
    clues: Filled[dict[str, Word]]

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        return compared(self.clues, mapping_in(answer, "clues"), squash)


class CrosswordEntry(Value):
    id: str
    number: int
    clue: str
    row: int
    column: int
    direction: Literal["across", "down"]
    length: int


class CrosswordView(View):
    type: Literal["crucigrama"] = "crucigrama"
    rows: int
    columns: int
    entries: list[CrosswordEntry]


class CrosswordAnswer(Shape):
    clues: dict[str, str]


class Crossword(Exercise):
    answered_with = CrosswordAnswer

    type: Literal["crucigrama"] = "crucigrama"
    content: CrosswordContent
    solution: CrosswordSolution

    def faults(self) -> Iterator[Fault]:
        words = self.solution.clues
        yield from one_each("solution.clues", words, self.content.clues)
        if unfit := list(grids.word_faults("solution.clues", list(words.values()))):
            yield from unfit
            return
        placed, clues = self._placed(), self.names()
        for name, word in words.items():
            field = f"solution.clues.{name}"
            if name not in placed:
                yield Fault(
                    field,
                    "no_crossing",
                    f"“{word}” crosses no other word on the grid",
                    {"text": word},
                )
            if has_phrase(clues.get(name, ""), word):
                yield Fault(field, "given_away", f"“{word}” is in its own clue", {"text": word})

    def laid_out(self, chance: Random, settings: Settings) -> CrosswordView:
        placed, clues = self._placed(), self.names()
        starts = sorted({(each.row, each.column) for each in placed.values()})
        entries = [
            CrosswordEntry(
                id=name,
                number=starts.index((each.row, each.column)) + 1,
                clue=clues[name],
                row=each.row,
                column=each.column,
                direction="across" if each.step == grids.ACROSS else "down",
                length=len(each.word),
            )
            for name, each in placed.items()
        ]
        rows, columns = grids.extent(list(placed.values()))
        entries.sort(key=lambda entry: (entry.number, entry.direction))
        return CrosswordView(rows=rows, columns=columns, entries=entries)

    def names(self) -> Mapping[str, str]:
        return numbered(self.content.clues)

    def key_answer(self) -> CrosswordAnswer:
        words = self.solution.clues
        return CrosswordAnswer(clues={name: grids.grid_word(words[name]) for name in words})

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return [(clue, self.solution.clues[name]) for name, clue in self.names().items()]

    def _placed(self) -> dict[str, grids.Placed]:
        names = {word: name for name, word in self.key_answer().clues.items()}
        return {names[each.word]: each for each in grids.crossword(frozenset(names))}
