"""What every exercise type declares, and the parts that types are made of."""

import dataclasses
from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Sized
from random import Random
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import AfterValidator, ConfigDict, Field, SerializeAsAny, StringConstraints

from skillnet.base.errors import Invalid
from skillnet.base.values import Language, Value, is_absent
from skillnet.documents.sections import PictureHash
from skillnet.exercises.validators.base import Shape, Solution, not_blank
from skillnet.exercises.validators.sent import Sent
from skillnet.exercises.validators.settings import Settings
from skillnet.exercises.validators.wording import norm

Part = TypeVar("Part")
# Code grades the first. A model or a person marks the others, of which `provisional` has a
# validator too, whose score for key words and length is only a hint.
Marking = Literal["code", "provisional", "model"]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=4000)]
Paragraph = Annotated[Text, AfterValidator(not_blank)]
Line = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=1000), AfterValidator(not_blank)
]

_FOR_EVERY_TYPE = {"max_points", "passing_score", "allow_partial_credit", "special_rules"}


@dataclasses.dataclass(frozen=True)
class Fault:
    """Why an exercise cannot be saved. The message continues the field's name."""

    field: str
    code: str
    message: str
    params: dict[str, str | int] = dataclasses.field(default_factory=dict)


class Authored(Shape):
    # A misspelt field would otherwise be lost in silence.
    model_config = ConfigDict(extra="forbid")


class Content(Authored):
    instruction: Text = ""
    # Something to read first.
    passage: Text = ""
    # Something to look at.
    picture: PictureHash | None = Field(default=None, exclude_if=is_absent)

    def gapped_text(self) -> str:
        return ""


class Excerpt(Authored):
    title: Line
    text: Paragraph


class View(Value):
    """What a learner is sent."""

    instruction: str = ""
    passage: str = ""
    picture: str | None = Field(default=None, exclude_if=is_absent)


class Prompt(Value):
    id: str
    text: str


class SolutionLine(Value):
    about: str = ""
    text: str


class Shown(Value):
    """The solution, for a learner who has passed or has no attempts left."""

    # The key's own answer. Where the answer is the learner's own words there is none.
    answer: dict[str, Any] | None
    lines: list[SolutionLine]
    explanation: str


class Exercise(Shape):
    marking: ClassVar[Marking] = "code"
    # The settings and special rules that mean something here, beyond those of every type.
    adjustable: ClassVar[frozenset[str]] = frozenset()
    answered_with: ClassVar[type[Shape]]

    type: str
    content: SerializeAsAny[Content]
    solution: SerializeAsAny[Solution]

    @abstractmethod
    def laid_out(self, chance: Random, settings: Settings) -> View:
        """The type's own part of the view."""

    @abstractmethod
    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        """The solution in words: what each line is about, and what is right for it."""

    def key_answer(self) -> Shape | None:
        return None

    def faults(self) -> Iterator[Fault]:
        """Where content and solution, each well formed, do not make an exercise together."""
        return iter(())

    def names(self) -> Mapping[str, str]:
        """The words by which a learner knows each id."""
        return {}

    def offered(self) -> Iterable[str]:
        """What a learner chooses among, where that comes from the solution."""
        return ()

    def choices(self) -> int | None:
        """For an exercise answered by choosing: the fewest options that any of its parts has."""
        return None

    @property
    def most_attempts(self) -> int | None:
        """Feedback names the wrong parts, so an attempt for each option could never fail."""
        choices = self.choices()
        return None if choices is None else max(1, choices - 1)

    def to_store(self) -> Self:
        return self

    def as_received(self, answer: Sent, seed: str) -> dict[str, object]:
        """The answer, with whatever the server decides written over what the client said."""
        return dict(answer)

    def view(self, seed: str, settings: Settings | None = None) -> View:
        view = self.laid_out(Random(seed), settings or self.defaults())
        return view.but(
            instruction=self.content.instruction,
            passage=self.content.passage,
            picture=self.content.picture,
        )

    def shown(self, language: Language) -> Shown:
        answer = self.key_answer()
        return Shown(
            answer=answer.model_dump(mode="json") if answer else None,
            lines=[SolutionLine(about=a, text=text) for a, text in self.solution_lines(language)],
            explanation=self.solution.explanation,
        )

    def with_key_of(self, later: Self) -> Self | None:
        """What to grade an answer to this one by. None if the later one asks something else."""
        same_choices = set(map(norm, self.offered())) == set(map(norm, later.offered()))
        return later if self.content == later.content and same_choices else None

    @classmethod
    def defaults(cls) -> Settings:
        return Settings()

    @classmethod
    def settings_from(cls, changes: Mapping[str, object]) -> Settings:
        """The defaults with these changes. One that would change no grade is refused."""
        usual = cls.defaults().model_dump()
        settings = Settings.model_validate({**usual, **changes})
        chosen = settings.model_dump()
        usual, chosen = usual | usual["special_rules"], chosen | chosen["special_rules"]
        for name, value in chosen.items():
            if value != usual[name] and name not in _FOR_EVERY_TYPE | cls.adjustable:
                message = f"`{name}` has no effect on this type of exercise."
                raise Invalid("setting_has_no_effect", message, field=name)
        return settings


def numbered(parts: Iterable[Part]) -> dict[str, Part]:
    """An id is a position, so no id can hint at an answer and no author has to invent one."""
    return {str(number): part for number, part in enumerate(parts, start=1)}


def prompts(texts: Iterable[str]) -> list[Prompt]:
    return [Prompt(id=name, text=text) for name, text in numbered(texts).items()]


def mixed(texts: Iterable[str], chance: Random, never: Sequence[str] = ()) -> list[str]:
    """Each text once, in an order that owes nothing to the order they were written in.

    It does not come near `never`, so that taking it as it is served earns half the points at most.
    """
    order = sorted({norm(text): text for text in sorted(texts)}.values())
    chance.shuffle(order)
    while len(order) > 2 and _mostly_in_place(order, never):
        chance.shuffle(order)
    return order


def _mostly_in_place(order: Sequence[str], right: Sequence[str]) -> bool:
    return 2 * sum(map(str.__eq__, order, right)) > len(right)


def one_each(path: str, ids: Collection[str], parts: Sized) -> Iterator[Fault]:
    if set(ids) != set(numbered(range(len(parts)))):
        message = f"needs one entry for each of 1 to {len(parts)}, and no other"
        yield Fault(path, "one_each", message)


def repeats(path: str, texts: Iterable[str]) -> Iterator[Fault]:
    seen = set()
    for text in texts:
        if norm(text) in seen:
            yield Fault(path, "repeated", f"has “{text}” twice", {"text": text})
        seen.add(norm(text))


def between(path: str, parts: Sized, least: int, most: int) -> Iterator[Fault]:
    if len(parts) < least:
        yield Fault(path, "too_short", f"needs at least {least}", {"min_length": least})
    if len(parts) > most:
        yield Fault(path, "too_long", f"takes at most {most}", {"max_length": most})


def at_most(path: str, amount: float, most: int) -> Iterator[Fault]:
    if amount > most:
        yield Fault(path, "less_than_equal", f"must be {most} or less", {"le": most})
