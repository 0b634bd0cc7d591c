"""`tribunal_opiniones`: an opinion, with reasons."""

from random import Random
from typing import Literal

from pydantic import PositiveInt

from skillnet.exercises.exercise import View
from skillnet.exercises.open_answers import Criterion
from skillnet.exercises.validators.base import Finding, Shape
from skillnet.exercises.validators.prose import Essay, EssaySolution
from skillnet.exercises.validators.sent import Sent, text_in
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.exercises.validators.wording import has_marker

_MARKERS = (
    *("en mi opinión", "considero que", "porque", "por lo tanto", "en conclusión"),
    *("in my opinion", "I believe", "because", "therefore", "in conclusion"),
)


class OpinionSolution(EssaySolution):
    min_words: PositiveInt = 100

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        text = text_in(answer, "opinion")
        return self.of_text(text, "0.95", {"reasons": ("0.05", has_marker(text, _MARKERS))})


class OpinionView(View):
    type: Literal["tribunal_opiniones"] = "tribunal_opiniones"
    question: str
    min_words: int


class OpinionAnswer(Shape):
    opinion: str


class Opinion(Essay):
    answered_with = OpinionAnswer

    type: Literal["tribunal_opiniones"] = "tribunal_opiniones"
    solution: OpinionSolution

    def laid_out(self, chance: Random, settings: Settings) -> OpinionView:
        return OpinionView(question=self.content.question, min_words=self.solution.min_words)

    def criteria(self, answer: Sent, settings: Settings) -> list[Criterion]:
        blank = not self.said(answer)
        return [
            Criterion("Takes a clear position on the question.", missed=blank),
            Criterion("Supports that position with sound reasons.", weight=2, missed=blank),
            self.on_ideas(answered=not blank),
        ]

    def said(self, answer: Sent) -> str:
        return text_in(answer, "opinion").strip()
