"""`prediccion_narrativa`: situations, each with a choice of what happens next."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Literal

from pydantic import Field

from skillnet.base.values import Language
from skillnet.exercises.exercise import Content, Exercise, Fault, View
from skillnet.exercises.validators.base import Filled, Finding, Label, Shape, Solution
from skillnet.exercises.validators.choices import (
    PromptWithOptions,
    Questions,
    asked,
    question_faults,
    texts_of,
)
from skillnet.exercises.validators.keyed import compared
from skillnet.exercises.validators.sent import Sent, mapping_in
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.exercises.validators.wording import norm


class PredictionsContent(Content):
    scenarios: Questions


class PredictionsSolution(Solution):
    key: Filled[dict[str, Label]] = Field(alias="correctPredictions")
    explanations: dict[str, str] = Field(default_factory=dict)

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        given = mapping_in(answer, "scenarios")
        finding = compared(self.key, given)
        right = [name for name in self.key if name not in finding.to_review]
        missed = {
            name: {"scenario": name, "submitted": given[name] if norm(given.get(name)) else None}
            for name in finding.to_review
        }
        explained = [
            miss | {"correct": self.key[name], "explanation": self.explanations.get(name)}
            for name, miss in missed.items()
        ]
        counts = {"correctCount": len(right), "totalScenarios": len(self.key), "correct": right}
        return replace(
            finding,
            details=counts | {"incorrect": explained},
            open_details=counts | {"incorrect": list(missed.values())},
        )


class PredictionsView(View):
    type: Literal["prediccion_narrativa"] = "prediccion_narrativa"
    scenarios: list[PromptWithOptions]


class PredictionsAnswer(Shape):
    scenarios: dict[str, str]


class Predictions(Exercise):
    answered_with = PredictionsAnswer

    type: Literal["prediccion_narrativa"] = "prediccion_narrativa"
    content: PredictionsContent
    solution: PredictionsSolution

    def faults(self) -> Iterator[Fault]:
        yield from question_faults(
            "content.scenarios",
            self.content.scenarios,
            "solution.correctPredictions",
            self.solution.key,
        )
        if not self.solution.explanations.keys() <= self.solution.key.keys():
            yield Fault("solution.explanations", "one_each", "name a situation that does not exist")

    def laid_out(self, chance: Random, settings: Settings) -> PredictionsView:
        return PredictionsView(scenarios=asked(self.content.scenarios, chance))

    def names(self) -> Mapping[str, str]:
        return texts_of(self.content.scenarios)

    def choices(self) -> int:
        return min(len(scenario.options) for scenario in self.content.scenarios)

    def key_answer(self) -> PredictionsAnswer:
        return PredictionsAnswer(scenarios=self.solution.key)

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        for name, text in self.names().items():
            parts = [self.solution.key[name], self.solution.explanations.get(name)]
            yield text, " — ".join(filter(None, parts))
