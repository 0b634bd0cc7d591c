"""`rueda_inferencias`: a sentence about each fragment, from an angle that the server draws."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from random import Random
from typing import Literal, Self, get_args

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator
from pydantic_core import PydanticCustomError

from skillnet.base.catalogs import say, translatable
from skillnet.base.values import Language
from skillnet.exercises.exercise import (
    Content,
    Fault,
    Paragraph,
    Prompt,
    View,
    at_most,
    numbered,
    one_each,
    repeats,
)
from skillnet.exercises.open_answers import Criterion, OpenExercise, has_words, with_ideas
from skillnet.exercises.validators.base import (
    Filled,
    Finding,
    Shape,
    Solution,
    Word,
    require_distinct,
)
from skillnet.exercises.validators.prose import LEAST_DISTINCT_TOKENS, is_fresh_sentence
from skillnet.exercises.validators.sent import Sent, list_in, mapping_in
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.exercises.validators.wording import keywords_found, norm, squash, tokens

Category = Literal["cat-literal", "cat-inferencial", "cat-critico", "cat-creativo"]

_DEFAULT_CATEGORY: Category = "cat-literal"
_CATEGORY_IN_WORDS = {
    "cat-literal": translatable("What it says"),
    "cat-inferencial": translatable("What follows"),
    "cat-critico": translatable("What you think"),
    "cat-creativo": translatable("What else could be done"),
}
_CATEGORY_ASKS: dict[str, str] = {
    "cat-literal": "puts what the passage says in other words",
    "cat-inferencial": "says something that follows from the passage, and that it does not state",
    "cat-critico": "gives an opinion of the passage, with a reason",
    "cat-creativo": "proposes something else that could sensibly be done",
}
# Four one-letter words with spaces between them.
_SHORTEST_SENTENCE = 7


class WheelContent(Content):
    fragments: list[Paragraph] = Field(min_length=1, max_length=10)


class Expectation(Shape):
    keywords: list[Word] = Field(default_factory=list)
    points: PositiveInt = 20

    def shortest_answer(self, keywords: int) -> int:
        """In characters: the shortest keywords, and one-letter words to make up a sentence."""
        phrases = sorted((" ".join(tokens(keyword)) for keyword in self.keywords), key=len)
        text = ""
        for phrase in phrases:
            if keywords_found(text, self.keywords) < keywords:
                text = f"{text} {phrase}".strip()
        return len(text) + 2 * max(0, LEAST_DISTINCT_TOKENS - len(set(text.split()))) - (not text)


class FragmentKey(Expectation):
    id: str
    by_category: dict[str, Expectation] = Field(alias="categoryExpectations", default_factory=dict)

    def expectations(self) -> dict[str, Expectation]:
        return self.by_category or {_DEFAULT_CATEGORY: self}

    def drawn_in(self, answer: Sent) -> str:
        """The category that the answer names for this fragment, or else the usual one."""
        known = self.expectations()
        states = [state for state in list_in(answer, "fragmentStates") if isinstance(state, dict)]
        named = next((s.get("categoryId") for s in states if s.get("fragmentId") == self.id), None)
        if isinstance(named, str) and named in known:
            return named
        return _DEFAULT_CATEGORY if _DEFAULT_CATEGORY in known else next(iter(known))


class FragmentLimits(Shape):
    keywords: NonNegativeInt = Field(alias="minKeywords", default=2)
    shortest: NonNegativeInt = Field(alias="minLength", default=20)
    longest: int = Field(alias="maxLength", default=200, ge=_SHORTEST_SENTENCE)


class WheelSolution(Solution):
    validation: FragmentLimits = Field(default_factory=FragmentLimits)
    fragments: Filled[list[FragmentKey]]

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        limits = self.validation
        require_distinct(self.fragments, lambda fragment: fragment.id, "fragment ids")
        if limits.shortest > limits.longest:
            raise PydanticCustomError("limits_cross", "minLength is above maxLength")
        for fragment in self.fragments:
            named = {"id": fragment.id}
            for expected in fragment.expectations().values():
                if len(expected.keywords) < limits.keywords:
                    raise PydanticCustomError(
                        "too_few_keywords", "{id} has fewer keywords than minKeywords", named
                    )
                if expected.shortest_answer(limits.keywords) > limits.longest:
                    raise PydanticCustomError(
                        "keywords_too_long", "the keywords of {id} do not fit maxLength", named
                    )
        return self

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        texts, limits = mapping_in(answer, "fragments"), self.validation
        earned, possible, wrong = 0, 0, []
        credited: set[str] = set()
        for fragment in self.fragments:
            expected = fragment.expectations()[fragment.drawn_in(answer)]
            text = texts.get(fragment.id)
            possible += expected.points
            if (
                limits.shortest <= len(norm(text)) <= limits.longest
                and keywords_found(text, expected.keywords) >= limits.keywords
                and is_fresh_sentence(text, credited)
            ):
                earned += expected.points
                credited.add(squash(text))
            else:
                wrong.append(fragment.id)
        details = {"correctCount": len(credited), "totalCount": len(self.fragments)}
        return Finding(Fraction(earned, possible), wrong, details, ["sentences"])


class DrawnFragment(Prompt):
    category: Category


class WheelView(View):
    type: Literal["rueda_inferencias"] = "rueda_inferencias"
    fragments: list[DrawnFragment]
    min_length: int
    max_length: int


class WheelAnswer(Shape):
    fragments: dict[str, str]


class Wheel(OpenExercise):
    answered_with = WheelAnswer

    type: Literal["rueda_inferencias"] = "rueda_inferencias"
    content: WheelContent
    solution: WheelSolution

    def faults(self) -> Iterator[Fault]:
        keys = self.solution.fragments
        yield from one_each("solution.fragments", [key.id for key in keys], self.content.fragments)
        yield from at_most("solution.validation.maxLength", self.solution.validation.longest, 2000)
        for at, key in enumerate(keys):
            for category, expected in key.expectations().items():
                yield from repeats(f"solution.fragments.{at}", expected.keywords)
                if category not in get_args(Category):
                    yield Fault(
                        f"solution.fragments.{at}",
                        "unknown_category",
                        f"takes only the categories {', '.join(get_args(Category))}",
                    )

    def laid_out(self, chance: Random, settings: Settings) -> WheelView:
        texts, limits = self.names(), self.solution.validation
        fragments = [
            DrawnFragment.model_validate({"id": name, "text": texts[name], "category": category})
            for name, category in self._drawn(chance).items()
        ]
        return WheelView(fragments=fragments, min_length=limits.shortest, max_length=limits.longest)

    def as_received(self, answer: Sent, seed: str) -> dict[str, object]:
        drawn = self._drawn(Random(seed)).items()
        states = [{"fragmentId": name, "categoryId": category} for name, category in drawn]
        return {**answer, "fragmentStates": states}

    def criteria(self, answer: Sent, settings: Settings) -> list[Criterion]:
        said, criteria = self.said(answer), []
        for key in self.solution.fragments:
            category, name = key.drawn_in(answer), f"Passage {key.id}"
            expected = key.expectations()[category]
            text = with_ideas(f"Under “{name}”, {_CATEGORY_ASKS[category]}.", expected.keywords)
            criteria.append(Criterion(text, expected.points, not has_words(said[name]), key.id))
        return criteria

    def task(self) -> list[str]:
        return [f"Passage {name}: {text}" for name, text in self.names().items()]

    def said(self, answer: Sent) -> dict[str, object]:
        texts = mapping_in(answer, "fragments")
        return {f"Passage {name}": texts.get(name) for name in self.names()}

    def names(self) -> Mapping[str, str]:
        return numbered(self.content.fragments)

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        for key in self.solution.fragments:
            for category, expected in key.expectations().items():
                angle = say(language, _CATEGORY_IN_WORDS[category])
                yield f"{self.names()[key.id]} ({angle})", ", ".join(expected.keywords)

    def _drawn(self, chance: Random) -> dict[str, str]:
        return {
            key.id: chance.choice(sorted(key.expectations())) for key in self.solution.fragments
        }
