"""The approved words for one lesson, question or exercise, kept with it as it was served."""

import hashlib
import json
from collections.abc import Callable, Iterable
from datetime import datetime
from uuid import UUID

from skillnet.base.values import Language, Value
from skillnet.courses.modules import Exercise
from skillnet.courses.translations import rewording
from skillnet.courses.translations.rewording import Say
from skillnet.courses.translations.segments import one_line, prose


class Approval(Value):
    # None once that person has been erased.
    by: UUID | None
    at: datetime


class Translation(Value):
    language: Language
    # Each original text, with its translation.
    pairs: dict[str, str]
    approvals: tuple[Approval, ...] = ()

    def say(self, text: str) -> str:
        """An exercise's text of several lines has a translation for each."""
        lines = (self.pairs.get(one_line(line), line) for line in text.split("\n"))
        return self.pairs.get(one_line(text)) or "\n".join(lines)

    def covers(self, reword: Callable[[str, Say], str], text: str) -> bool:
        return all(it.texts[0] in self.pairs for it in prose(reword, text))


def translated(exercise: Exercise, translation: Translation | None) -> Exercise:
    return rewording.exercise(exercise, translation.say) if translation else exercise


def wording_of(translation: Translation | None) -> str:
    """Names the very words that someone is shown, whoever approved them."""
    if translation is None:
        return "original"
    words = json.dumps([translation.language, translation.pairs], sort_keys=True)
    return hashlib.sha256(words.encode()).hexdigest()[:16]


def latest_of_each(approvals: Iterable[Approval]) -> tuple[Approval, ...]:
    return tuple({it.by: it for it in sorted(approvals, key=lambda it: it.at)}.values())
