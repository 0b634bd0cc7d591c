"""`dialogue`: a conversation with someone whom a model plays, marked on criteria."""

from collections.abc import Iterable
from random import Random
from typing import Literal

from pydantic import Field, StrictInt

from skillnet.base.values import Language
from skillnet.exercises.exercise import Content, Line, Paragraph, View
from skillnet.exercises.open_answers import (
    Criterion,
    Guidance,
    RubricExercise,
    from_rubric,
    has_words,
)
from skillnet.exercises.validators.base import Shape
from skillnet.exercises.validators.sent import Sent, list_in
from skillnet.exercises.validators.settings import Settings


class DialogueContent(Content):
    context: Paragraph
    # What the other person says first.
    opening: Line
    max_turns: StrictInt = Field(default=4, ge=1, le=10)


class DialogueSolution(Guidance):
    persona: Paragraph
    criteria: list[Line] = Field(min_length=1, max_length=10)


class DialogueView(View):
    type: Literal["dialogue"] = "dialogue"
    context: str
    opening: str
    max_turns: int


class DialogueMessage(Shape):
    role: Literal["learner", "persona"]
    text: str


class DialogueAnswer(Shape):
    messages: list[DialogueMessage]


class Dialogue(RubricExercise):
    answered_with = DialogueAnswer

    type: Literal["dialogue"] = "dialogue"
    content: DialogueContent
    solution: DialogueSolution

    def laid_out(self, chance: Random, settings: Settings) -> DialogueView:
        return DialogueView(
            context=self.content.context,
            opening=self.content.opening,
            max_turns=self.content.max_turns,
        )

    def criteria(self, answer: Sent, settings: Settings) -> list[Criterion]:
        own = [each for each in self.said(answer) if each.get("role") == "learner"]
        spoke = any(has_words(each.get("text")) for each in own)
        return from_rubric(self.solution.criteria, answered=spoke)

    def task(self) -> list[str]:
        return [self.content.context]

    def said(self, answer: Sent) -> list[Sent]:
        messages = [each for each in list_in(answer, "messages") if isinstance(each, dict)]
        return [{"role": "persona", "text": self.content.opening}, *messages]

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return [("", criterion) for criterion in self.solution.criteria]
