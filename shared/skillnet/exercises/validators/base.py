"""What every solution is made of, and what it finds in an answer."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field
from pydantic_core import PydanticCustomError

from skillnet.base.values import Value
from skillnet.exercises.validators.sent import Sent
from skillnet.exercises.validators.settings import Rules
from skillnet.exercises.validators.wording import norm, tokens

Part = TypeVar("Part")
Advice = Literal[
    "choice",
    "order",
    "gaps",
    "stray_words",
    "more_links",
    "explain_links",
    "sentences",
    "length",
    "keywords",
    "meaning",
    "reasons",
    "both_sides",
    "contrast",
    "recording",
    "format",
    "duration",
    "size",
    "description",
]


def _readable(text: str) -> str:
    if not tokens(text):
        raise PydanticCustomError("unreadable", "needs a letter or a digit")
    return text


def not_blank(text: str) -> str:
    if not norm(text):
        raise PydanticCustomError("blank", "must not be blank")
    return text


def _digits(value: object) -> object:
    return str(value) if type(value) is int else value


Label = Annotated[str, BeforeValidator(_digits), AfterValidator(not_blank)]
Word = Annotated[Label, AfterValidator(_readable)]
Filled = Annotated[Part, Field(min_length=1)]


@dataclass(frozen=True)
class Finding:
    # Exact, so that it is rounded once and at the end.
    share: Fraction
    # The ids of what to look at again. Never a right value.
    to_review: list[str] = field(default_factory=list)
    details: dict[str, Any] = field(default_factory=dict)
    advice: list[Advice] = field(default_factory=list)
    # What may be told while attempts remain, if that is less than `details`.
    open_details: dict[str, Any] | None = None


class Shape(Value):
    """Read and written under the names that the exercise formats fix, such as `correctOrder`."""

    model_config = ConfigDict(allow_inf_nan=False, serialize_by_alias=True, str_max_length=4000)


class Solution(Shape):
    """An exercise's secret part, which knows how to judge an answer to it."""

    # Shown with the solution, once the exercise is passed or its attempts are spent.
    explanation: str = ""

    @abstractmethod
    def judge(self, answer: Sent, rules: Rules) -> Finding: ...


def counted(right: int, total: int, to_review: Iterable[str] = ()) -> Finding:
    details = {"correctCount": right, "totalCount": total}
    return Finding(Fraction(right, total), list(to_review), details)


def all_or_nothing(right: bool, advice: Advice) -> Finding:
    return Finding(Fraction(right), advice=[advice])


def set_share(hits: int, expected: int, sent: int) -> Fraction:
    """Against the larger of the two, so that sending everything does not pay."""
    return Fraction(hits, max(expected, sent))


def require_distinct(parts: Iterable[Part], key: Callable[[Part], Hashable], what: str) -> None:
    keys = [key(part) for part in parts]
    if len(set(keys)) < len(keys):
        raise PydanticCustomError("repeats", "{what} must not repeat", {"what": what})
