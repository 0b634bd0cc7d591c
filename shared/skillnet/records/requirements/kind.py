"""What every kind of requirement declares, and the values that pass through the record."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal
from uuid import UUID

from pydantic import Field

from skillnet.base.values import Value
from skillnet.courses.delivery import Delivery
from skillnet.records.enrollment import RoundKey

State = Literal["open", "met", "waived"]
# Who reads a certificate's evidence.
Reader = Literal["admin", "holder", "manager"]


@dataclass(frozen=True, kw_only=True)
class Kind:
    name: str
    # SQL that takes `%(course_id)s`. For each subject that the published course asks for, it gives
    # `subject_id`, `title`, `required`, `skill_id`, `skill_name`, and an integer array to sort by.
    # No two subjects of a course, of whatever kinds, may share an id.
    asked: str
    # The way of taking the course that asks for it. None means both.
    delivery: Delivery | None = None
    # Whether it still counts in later rounds, until one of them asks for it again.
    carries_over: bool = False
    # Whether a certificate's evidence also shows those that the round did not require.
    always_cited: bool = False


class Asked(Value):
    kind: str
    subject_id: UUID
    title: str
    required: bool
    skill_id: UUID | None = None
    always_cited: bool = Field(default=False, exclude=True)


class Waiver(Value):
    by: UUID
    reason: str


class Entry(Value):
    """What became of one requirement, as the room that saw it happen tells the record."""

    round: RoundKey
    kind: str
    subject_id: UUID
    title: str
    state: State = "met"
    # From 0 to 1. It counts towards the round's score and the subject's skill.
    score: Decimal | None = None
    waiver: Waiver | None = None
    # It must hold no answer and no key, as it outlives the erasure of learning data.
    evidence: Value = Value()
    # The lessons that were served.
    texts: tuple[str, ...] = ()


class SignedWaiver(Value):
    # None once that person has been erased.
    by_name: str | None
    at: datetime
    reason: str


class Requirement(Value):
    """One that a certificate rests on, as every reader may see it."""

    kind: str
    subject_id: UUID
    title: str
    required: bool
    state: State
    since: datetime
    waiver: SignedWaiver | None


class Cited(Requirement):
    round_number: int
    evidence: Mapping[str, Any]
    # The evidence as it last stood, if it changed after the certificate was issued.
    afterwards: Mapping[str, Any] | None
    texts: list[str]
