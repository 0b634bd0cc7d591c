"""`debate_digital`: the case for, and the case against."""

from random import Random
from typing import Literal

from pydantic import PositiveInt

from skillnet.exercises.exercise import View
from skillnet.exercises.open_answers import Criterion
from skillnet.exercises.validators.base import Finding, Shape
from skillnet.exercises.validators.prose import Essay, EssaySolution
from skillnet.exercises.validators.sent import Sent, text_in
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.exercises.validators.wording import has_marker, length, squash

_MARKERS = (
    *("sin embargo", "por el contrario", "aunque", "no obstante", "en cambio"),
    *("however", "on the contrary", "although", "nevertheless", "on the other hand"),
)


class DebateSolution(EssaySolution):
    min_words: PositiveInt = 150

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        sides = [text_in(answer, "argument"), text_in(answer, "counterargument")]
        both = (
            squash(sides[0]) != squash(sides[1]) and 5 * min(map(length, sides)) >= self.min_words
        )
        text = " ".join(sides)
        contrast = has_marker(text, _MARKERS)
        return self.of_text(
            text, "0.85", {"both_sides": ("0.10", both), "contrast": ("0.05", contrast)}
        )


class DebateView(View):
    type: Literal["debate_digital"] = "debate_digital"
    question: str
    min_words: int


class DebateAnswer(Shape):
    argument: str
    counterargument: str


class Debate(Essay):
    answered_with = DebateAnswer

    type: Literal["debate_digital"] = "debate_digital"
    solution: DebateSolution

    def laid_out(self, chance: Random, settings: Settings) -> DebateView:
        return DebateView(question=self.content.question, min_words=self.solution.min_words)

    def criteria(self, answer: Sent, settings: Settings) -> list[Criterion]:
        sides = self.said(answer)
        cases = [
            Criterion(f"Under “{side}”, makes a sound case {side}.", weight=2, missed=not text)
            for side, text in sides.items()
        ]
        return [*cases, self.on_ideas(answered=any(sides.values()))]

    def said(self, answer: Sent) -> dict[str, str]:
        return {
            "for": text_in(answer, "argument").strip(),
            "against": text_in(answer, "counterargument").strip(),
        }
