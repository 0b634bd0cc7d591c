"""`fill_blank`: a text whose gaps must all be filled rightly."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Literal

from skillnet.base.values import Language
from skillnet.exercises.exercise import Exercise, Fault, View, numbered
from skillnet.exercises.typed import fills
from skillnet.exercises.validators.base import (
    Filled,
    Finding,
    Shape,
    Solution,
    Word,
    all_or_nothing,
)
from skillnet.exercises.validators.gaps import GappedText
from skillnet.exercises.validators.sent import Sent, list_in
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.exercises.validators.wording import as_text


class GapsSolution(Solution):
    # For each gap, what is accepted. The first is shown as the solution.
    blanks: Filled[list[Filled[list[Word]]]]

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        typed = numbered(list_in(answer, "answers"))
        wrong = [
            name
            for gap, (name, accepted) in enumerate(numbered(self.blanks).items())
            if not fills(as_text(typed.get(name)), accepted, gap, rules)
        ]
        right = not wrong and len(typed) == len(self.blanks)
        return replace(all_or_nothing(right, "gaps"), to_review=wrong)


class GapsView(View):
    type: Literal["fill_blank"] = "fill_blank"
    # There is a gap between each two.
    parts: list[str]


class GapsAnswer(Shape):
    answers: list[str]


class Gaps(Exercise):
    answered_with = GapsAnswer
    adjustable = frozenset({"case_sensitive", "normalize_text"})

    type: Literal["fill_blank"] = "fill_blank"
    content: GappedText
    solution: GapsSolution

    def faults(self) -> Iterator[Fault]:
        return self.content.faults(len(self.solution.blanks))

    def laid_out(self, chance: Random, settings: Settings) -> GapsView:
        return GapsView(parts=self.content.parts)

    def names(self) -> Mapping[str, str]:
        return numbered(self.content.around_gaps())

    def key_answer(self) -> GapsAnswer:
        return GapsAnswer(answers=[accepted[0] for accepted in self.solution.blanks])

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return zip(self.content.around_gaps(), self.key_answer().answers, strict=True)
