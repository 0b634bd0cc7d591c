"""`construccion_hipotesis`: causes, each to be given its effects."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import Literal, Self

from pydantic import Field, StrictBool, model_validator

from skillnet.base.values import Language
from skillnet.exercises.exercise import (
    Content,
    Exercise,
    Fault,
    Line,
    Prompt,
    View,
    between,
    mixed,
    numbered,
    one_each,
    prompts,
    repeats,
)
from skillnet.exercises.validators.base import (
    Filled,
    Finding,
    Label,
    Shape,
    Solution,
    require_distinct,
    set_share,
)
from skillnet.exercises.validators.sent import Sent, mapping_in
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.exercises.validators.wording import norm


class CausesContent(Content):
    causes: list[Line] = Field(min_length=2, max_length=8)
    # Effects of none of them.
    decoys: list[Line] = Field(default_factory=list, max_length=6)


class CausesSolution(Solution):
    key: Filled[dict[str, Filled[list[Label]]]] = Field(alias="correctMatches")
    # Where these two are not given, the organisation's settings decide.
    partial: StrictBool | None = Field(alias="allowPartialMatches", default=None)
    strict: StrictBool | None = Field(alias="strictOrder", default=None)

    @model_validator(mode="after")
    def _each_effect_once(self) -> Self:
        for effects in self.key.values():
            require_distinct(effects, norm, "a cause's effects")
        return self

    def is_ordered(self, settings: Settings) -> bool:
        return settings.special_rules.strict_order if self.strict is None else self.strict

    def effects(self) -> dict[str, str]:
        return {norm(effect): effect for effects in self.key.values() for effect in effects}

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        sent = {cause: _effects(effects) for cause, effects in mapping_in(answer, "causes").items()}
        ordered = self.is_ordered(rules.settings)
        partial = (
            rules.settings.special_rules.partial_matches if self.partial is None else self.partial
        )
        results = {cause: self._result(cause, sent.get(cause, {}), ordered) for cause in self.key}
        inexact = [
            cause for cause, result in results.items() if result["incorrect"] or result["missing"]
        ]
        hits = sum(
            len(result["correct"])
            for cause, result in results.items()
            if partial or cause not in inexact
        )
        total = sum(map(len, self.key.values()))
        counts = {"correctCount": hits, "totalCount": total}
        own = {
            cause: {"correct": result["correct"], "incorrect": result["incorrect"]}
            for cause, result in results.items()
        }
        return Finding(
            set_share(hits, total, sum(map(len, sent.values()))),
            inexact,
            details=counts | {"causeResults": results},
            open_details=counts | {"causeResults": own},
        )

    def _result(self, cause: str, sent: dict[str, str], ordered: bool) -> dict[str, list[str]]:
        key, anywhere = [norm(effect) for effect in self.key[cause]], self.effects()
        hits = {a for a, b in zip(sent, key, strict=False) if a == b} if ordered else set(key)
        return {
            "correct": [typed for effect, typed in sent.items() if effect in hits],
            "incorrect": [typed for effect, typed in sent.items() if effect not in hits],
            "missing": [effect for effect in self.key[cause] if norm(effect) not in sent],
            # Not an effect of any cause.
            "extra": [typed for effect, typed in sent.items() if effect not in anywhere],
        }


def _effects(sent: object) -> dict[str, str]:
    """In order and without repeats: each one's plain form, and how it was typed."""
    found: dict[str, str] = {}
    for effect in sent if isinstance(sent, list) else []:
        if norm(effect):
            found.setdefault(norm(effect), str(effect))
    return found


class CausesView(View):
    type: Literal["construccion_hipotesis"] = "construccion_hipotesis"
    causes: list[Prompt]
    effects: list[str]
    # Whether a cause's effects must be given in order.
    ordered: bool


class CausesAnswer(Shape):
    causes: dict[str, list[str]]


class Causes(Exercise):
    answered_with = CausesAnswer
    adjustable = frozenset({"allowPartialMatches", "strictOrder"})

    type: Literal["construccion_hipotesis"] = "construccion_hipotesis"
    content: CausesContent
    solution: CausesSolution

    def faults(self) -> Iterator[Fault]:
        yield from repeats("content.causes", self.content.causes)
        yield from one_each("solution.correctMatches", self.solution.key, self.content.causes)
        yield from between("solution.correctMatches", self.solution.effects(), 2, 24)
        yield from repeats("content.decoys", self.offered())

    def laid_out(self, chance: Random, settings: Settings) -> CausesView:
        in_step = [effect for name in self.names() for effect in self.solution.key[name]]
        return CausesView(
            causes=prompts(self.content.causes),
            effects=mixed(self.offered(), chance, never=in_step),
            ordered=self.solution.is_ordered(settings),
        )

    def names(self) -> Mapping[str, str]:
        return numbered(self.content.causes)

    def offered(self) -> Iterable[str]:
        return [*self.solution.effects().values(), *self.content.decoys]

    def key_answer(self) -> CausesAnswer:
        return CausesAnswer(causes=self.solution.key)

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return [(cause, "; ".join(self.solution.key[name])) for name, cause in self.names().items()]
