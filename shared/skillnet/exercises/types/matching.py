"""`emparejamiento`: each item goes with one option."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import Literal

from pydantic import Field

from skillnet.base.values import Language
from skillnet.exercises.exercise import (
    Content,
    Exercise,
    Fault,
    Line,
    Prompt,
    View,
    mixed,
    numbered,
    one_each,
    prompts,
    repeats,
)
from skillnet.exercises.validators.base import Filled, Finding, Label, Shape, Solution
from skillnet.exercises.validators.keyed import compared
from skillnet.exercises.validators.sent import Sent, mapping_in
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.exercises.validators.wording import norm


class MatchingContent(Content):
    items: list[Line] = Field(min_length=2, max_length=12)
    # Options that go with nothing.
    decoys: list[Line] = Field(default_factory=list, max_length=6)


class MatchingSolution(Solution):
    key: Filled[dict[str, Label]] = Field(alias="correctMatches")

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        return compared(self.key, mapping_in(answer, "matches"))


class MatchingView(View):
    type: Literal["emparejamiento"] = "emparejamiento"
    items: list[Prompt]
    # One may go with several items.
    options: list[str]


class MatchingAnswer(Shape):
    matches: dict[str, str]


class Matching(Exercise):
    answered_with = MatchingAnswer

    type: Literal["emparejamiento"] = "emparejamiento"
    content: MatchingContent
    solution: MatchingSolution

    def faults(self) -> Iterator[Fault]:
        yield from repeats("content.items", self.content.items)
        yield from one_each("solution.correctMatches", self.solution.key, self.content.items)
        matches = {norm(match): match for match in self.solution.key.values()}
        yield from repeats("content.decoys", [*matches.values(), *self.content.decoys])
        if len(matches) + len(self.content.decoys) < 2:
            yield Fault("solution.correctMatches", "one_option", "leaves only one option to choose")

    def laid_out(self, chance: Random, settings: Settings) -> MatchingView:
        in_step = [self.solution.key[name] for name in self.names()]
        return MatchingView(
            items=prompts(self.content.items), options=mixed(self.offered(), chance, never=in_step)
        )

    def names(self) -> Mapping[str, str]:
        return numbered(self.content.items)

    def offered(self) -> Iterable[str]:
        return [*self.solution.key.values(), *self.content.decoys]

    def choices(self) -> int:
        return len(set(map(norm, self.offered())))

    def key_answer(self) -> MatchingAnswer:
        return MatchingAnswer(matches=self.solution.key)

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return [(item, self.solution.key[name]) for name, item in self.names().items()]
