"""`linea_tiempo`: events to put in order, with credit for each one in its place."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Literal

from pydantic import Field

from skillnet.base.values import Language
from skillnet.exercises.exercise import (
    Content,
    Exercise,
    Fault,
    View,
    between,
    mixed,
    numbered,
    repeats,
)
from skillnet.exercises.validators.base import (
    Filled,
    Finding,
    Label,
    Shape,
    Solution,
    counted,
    set_share,
)
from skillnet.exercises.validators.sent import Sent, list_in
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.exercises.validators.wording import norm


class TimelineSolution(Solution):
    order: Filled[list[Label]] = Field(alias="correctOrder")

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        events = [norm(event) for event in list_in(answer, "events")]
        hits = sum(sent == norm(right) for sent, right in zip(events, self.order, strict=False))
        known = {norm(event): event for event in self.order}
        # In the order sent, since the key's order is the secret.
        misplaced = dict.fromkeys(
            known[sent]
            for sent, right in zip(events, self.order, strict=False)
            if sent in known and sent != norm(right)
        )
        return replace(
            counted(hits, len(self.order), misplaced),
            share=set_share(hits, len(self.order), len(events)),
            advice=["order"],
        )


class TimelineView(View):
    type: Literal["linea_tiempo"] = "linea_tiempo"
    events: list[str]


class TimelineAnswer(Shape):
    events: list[str]


class Timeline(Exercise):
    answered_with = TimelineAnswer

    type: Literal["linea_tiempo"] = "linea_tiempo"
    content: Content
    solution: TimelineSolution

    def faults(self) -> Iterator[Fault]:
        yield from between("solution.correctOrder", self.solution.order, 3, 12)
        yield from repeats("solution.correctOrder", self.solution.order)

    def laid_out(self, chance: Random, settings: Settings) -> TimelineView:
        right = self.solution.order
        return TimelineView(events=mixed(right, chance, never=right))

    def names(self) -> Mapping[str, str]:
        return {event: event for event in self.solution.order}

    def offered(self) -> Iterable[str]:
        return self.solution.order

    def choices(self) -> int:
        return len(self.solution.order)

    def key_answer(self) -> TimelineAnswer:
        return TimelineAnswer(events=self.solution.order)

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return numbered(self.solution.order).items()
