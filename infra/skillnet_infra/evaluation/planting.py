"""Trying the second reader on mistakes that were planted, and on sound work beside them."""

import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from skillnet.base.llm.interface import Model, Purpose
from skillnet.base.llm.second_reader import Brief, Choice, Claim, Objection, second_reading
from skillnet.base.values import Language, Value
from skillnet.documents.sections import passage
from skillnet_infra.assets import FIXTURES
from skillnet_infra.commands.manual_file import read_file

PLANTED = FIXTURES / "planted"

Mistake = Literal["dropped_not", "changed_figure", "invented_rule", "wrong_key", "two_right"]


class Twins(Value):
    """One item in a sound form, and with a mistake."""

    mistake: Mistake
    quote: str
    # A statement, or a question.
    sound: str
    # A question's, the right one first.
    options: tuple[str, ...] = ()
    # The statement with its mistake, or a second right option. A wrong key needs none.
    planted: str = ""

    def item(self, with_mistake: bool) -> Claim | Choice:
        if not self.options:
            return Claim(text=self.planted if with_mistake else self.sound, quote=self.quote)
        choice = Choice(question=self.sound, options=self.options, right=0, quote=self.quote)
        if not with_mistake:
            return choice
        if self.mistake == "wrong_key":
            return choice.but(right=1)
        return choice.but(options=(*self.options[:-1], self.planted))


class PlantedSet(Value):
    # From the set's own file.
    manual: Path
    language: Language
    twins: tuple[Twins, ...]


class Verdict(Value):
    # None for a sound item.
    mistake: Mistake | None
    objection: Objection | None

    @property
    def is_unread(self) -> bool:
        return self.objection is not None and self.objection.fault == "unread"

    @property
    def is_refused(self) -> bool:
        """A reader that says nothing approves nothing, but it has caught nothing either."""
        return self.objection is not None and not self.is_unread


def read_set(file: Path) -> PlantedSet:
    found = PlantedSet.model_validate(tomllib.loads(file.read_text("utf-8")))
    return found.but(manual=file.parent / found.manual)


def verdicts(model: Model, purpose: Purpose, planted: PlantedSet) -> Iterator[Verdict]:
    """In two readings, each half sound, so that the reader never sees an item beside its twin."""
    brief = Brief(
        use_case="questions_reader",
        purpose=purpose,
        language=planted.language,
        source=passage(read_file(planted.manual).sections),
    )
    for half in (0, 1):
        forms = [(twins, at % 2 == half) for at, twins in enumerate(planted.twins)]
        items: Sequence[Claim | Choice] = [twins.item(spoilt) for twins, spoilt in forms]
        for (twins, spoilt), found in zip(forms, second_reading(model, brief, items), strict=True):
            yield Verdict(mistake=twins.mistake if spoilt else None, objection=found)
