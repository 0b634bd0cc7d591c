"""`matriz_perspectivas`: one question, seen by several people."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Literal, Self

from pydantic import Field, NonNegativeInt, model_validator

from skillnet.base.values import Language
from skillnet.exercises.exercise import (
    Content,
    Fault,
    Line,
    Prompt,
    View,
    at_most,
    numbered,
    one_each,
    prompts,
    repeats,
)
from skillnet.exercises.open_answers import Criterion, OpenExercise, has_words, with_ideas
from skillnet.exercises.validators.base import (
    Filled,
    Finding,
    Shape,
    Solution,
    Word,
    counted,
    require_distinct,
)
from skillnet.exercises.validators.prose import is_fresh_sentence
from skillnet.exercises.validators.sent import Sent, mapping_in
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.exercises.validators.wording import keywords_found, norm, squash


class MatrixContent(Content):
    question: Line
    perspectives: list[Line] = Field(min_length=2, max_length=8)


class MatrixSolution(Solution):
    required: Filled[list[str]] = Field(alias="requiredPerspectives")
    min_chars_per_cell: NonNegativeInt = 50
    keywords: dict[str, list[Word]] = Field(alias="perspectiveKeywords", default_factory=dict)

    @model_validator(mode="after")
    def _each_once(self) -> Self:
        require_distinct(self.required, str, "perspectives")
        return self

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        cells, wrong = mapping_in(answer, "perspectives"), []
        credited: set[str] = set()
        for name in self.required:
            text, keywords = cells.get(name), self.keywords.get(name)
            if (
                len(norm(text)) >= self.min_chars_per_cell
                and (not keywords or keywords_found(text, keywords))
                and is_fresh_sentence(text, credited)
            ):
                credited.add(squash(text))
            else:
                wrong.append(name)
        return replace(counted(len(credited), len(self.required), wrong), advice=["sentences"])


class MatrixView(View):
    type: Literal["matriz_perspectivas"] = "matriz_perspectivas"
    question: str
    perspectives: list[Prompt]
    min_chars: int


class MatrixAnswer(Shape):
    perspectives: dict[str, str]


class Matrix(OpenExercise):
    answered_with = MatrixAnswer

    type: Literal["matriz_perspectivas"] = "matriz_perspectivas"
    content: MatrixContent
    solution: MatrixSolution

    def faults(self) -> Iterator[Fault]:
        solution = self.solution
        yield from repeats("content.perspectives", self.content.perspectives)
        yield from one_each(
            "solution.requiredPerspectives", solution.required, self.content.perspectives
        )
        yield from at_most("solution.min_chars_per_cell", solution.min_chars_per_cell, 1000)
        if not solution.keywords.keys() <= set(solution.required):
            yield Fault(
                "solution.perspectiveKeywords", "one_each", "name a view that is not asked for"
            )

    def laid_out(self, chance: Random, settings: Settings) -> MatrixView:
        return MatrixView(
            question=self.content.question,
            perspectives=prompts(self.content.perspectives),
            min_chars=self.solution.min_chars_per_cell,
        )

    def criteria(self, answer: Sent, settings: Settings) -> list[Criterion]:
        said = self.said(answer)
        return [
            Criterion(
                with_ideas(
                    f"Under “{who}”, gives a plausible account of that point of view.",
                    self.solution.keywords.get(name, []),
                ),
                missed=not has_words(said[who]),
                part=name,
            )
            for name, who in self.names().items()
        ]

    def task(self) -> list[str]:
        return [self.content.question]

    def said(self, answer: Sent) -> dict[str, object]:
        cells = mapping_in(answer, "perspectives")
        return {who: cells.get(name) for name, who in self.names().items()}

    def names(self) -> Mapping[str, str]:
        return numbered(self.content.perspectives)

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        keywords = self.solution.keywords
        return [
            (who, ", ".join(keywords[name]))
            for name, who in self.names().items()
            if keywords.get(name)
        ]
