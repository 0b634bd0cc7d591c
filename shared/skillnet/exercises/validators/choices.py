"""What the types that ask several multiple-choice questions share."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Annotated

from pydantic import Field

from skillnet.base.values import Language
from skillnet.exercises.exercise import (
    Authored,
    Content,
    Exercise,
    Fault,
    Line,
    Prompt,
    mixed,
    numbered,
    one_each,
    repeats,
)
from skillnet.exercises.validators.base import Shape
from skillnet.exercises.validators.keyed import QuestionsSolution
from skillnet.exercises.validators.wording import norm


class WithOptions(Authored):
    text: Line
    options: list[Line] = Field(min_length=2, max_length=8)


class PromptWithOptions(Prompt):
    options: list[str]


class QuestionsAnswer(Shape):
    questions: dict[str, str]


Questions = Annotated[list[WithOptions], Field(min_length=1, max_length=20)]


def texts_of(questions: Sequence[WithOptions]) -> dict[str, str]:
    return numbered([question.text for question in questions])


def asked(questions: Sequence[WithOptions], chance: Random) -> list[PromptWithOptions]:
    return [
        PromptWithOptions(id=name, text=question.text, options=mixed(question.options, chance))
        for name, question in numbered(questions).items()
    ]


def question_faults(
    field: str, questions: Sequence[WithOptions], key_field: str, key: Mapping[str, str]
) -> Iterator[Fault]:
    yield from one_each(key_field, key, questions)
    for at, (name, question) in enumerate(numbered(questions).items()):
        yield from repeats(f"{field}.{at}.options", question.options)
        if norm(key.get(name)) not in map(norm, question.options):
            yield Fault(f"{key_field}.{name}", "not_an_option", "is not among the options")


class QuizContent(Content):
    questions: Questions


class Quiz(Exercise):
    answered_with = QuestionsAnswer

    content: QuizContent
    solution: QuestionsSolution

    def faults(self) -> Iterator[Fault]:
        return question_faults(
            "content.questions",
            self.content.questions,
            "solution.correctAnswers",
            self.solution.key,
        )

    def names(self) -> Mapping[str, str]:
        return texts_of(self.content.questions)

    def choices(self) -> int:
        return min(len(question.options) for question in self.content.questions)

    def key_answer(self) -> QuestionsAnswer:
        return QuestionsAnswer(questions=self.solution.key)

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return [(text, self.solution.key[name]) for name, text in self.names().items()]
