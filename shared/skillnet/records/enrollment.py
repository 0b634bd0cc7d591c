"""One person's place on one course."""

from datetime import date, datetime
from typing import Any, Literal
from uuid import UUID

from pydantic import model_validator

from skillnet.base.values import Language, Score, Value
from skillnet.courses.delivery import Delivery, DeliveryFacts, is_open, resolve_delivery
from skillnet.records.standing import Standing

EnrollmentStatus = Literal["assigned", "in_progress", "completed"]


RoundReason = Literal["first", "retraining", "new_node", "renewal", "outdated"]


class Enrollment(Value):
    id: UUID
    course_id: UUID
    course_title: str
    course_language: Language
    # False while the course is being prepared or updated.
    course_open: bool
    # The course is taken elsewhere, and has no lessons here.
    recorded_only: bool
    delivery_mode: Delivery
    user_id: UUID
    user_name: str
    person_left: bool
    status: EnrollmentStatus
    # Withdrawn after it was begun: the record stays, and nothing more is owed.
    excused: bool
    round_number: int
    # Why the latest round was opened.
    round_reason: RoundReason
    # As in the compliance matrix. None while it is excused, or its course is archived.
    standing: Standing | None
    # The record of training done elsewhere, if the standing rests on one.
    record_id: UUID | None = None
    # A checklist is owed, and waits for an observer or for this person's signature.
    observation_awaits: Literal["observer", "signature"] | None
    score: Score | None
    deadline: date | None
    completed_at: datetime | None
    created_at: datetime

    @model_validator(mode="before")
    @classmethod
    def _with_delivery_resolved(cls, row: Any) -> Any:
        if not isinstance(row, dict) or "course" not in row:
            return row
        course = DeliveryFacts.model_validate(row["course"])
        return row | {
            "course_open": is_open(course),
            "delivery_mode": resolve_delivery(course),
            "record_id": row["standing"] and row["standing"]["record_id"],
        }


class EnrollmentFilter(Value):
    course_id: UUID | None = None
    user_id: UUID | None = None
    search: str = ""


class RoundKey(Value):
    id: UUID
    enrollment_id: UUID
    course_id: UUID


class CurrentRound(RoundKey):
    user_id: UUID
    completed: bool
