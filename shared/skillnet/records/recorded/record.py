"""A record of training, and the forms that make and mend one."""

from datetime import date, datetime
from uuid import UUID

from pydantic import Field

from skillnet.base.values import Day, Reason, Title, Value


class Particulars(Value):
    completed_on: Day
    # The last valid day. Without one, it lasts as long as the course's certificates do.
    expires_on: Day | None = None
    provider: Title | None = None
    attachment_id: UUID | None = None


class NewRecord(Particulars):
    user_id: UUID
    course_id: UUID


class Roster(Particulars):
    """Everyone who was at one session."""

    user_ids: tuple[UUID, ...] = Field(min_length=1, max_length=1000)
    course_id: UUID


class Voiding(Value):
    reason: Reason


class Amendment(Particulars, Voiding):
    """All that the record should have said."""


class RecordCorrection(Value):
    """What the record said until then."""

    completed_on: date
    expires_on: date | None
    provider: str | None
    filename: str | None
    reason: str
    # None once that person has been erased.
    corrected_by_name: str | None
    corrected_at: datetime


class TrainingRecord(Value):
    id: UUID
    enrollment_id: UUID
    user_id: UUID
    user_name: str
    course_id: UUID
    course_title: str
    completed_on: date
    expires_on: date | None
    provider: str | None
    attachment_id: UUID | None
    # The attachment's.
    filename: str | None
    # It should never have been entered, and counts on no day.
    voided: bool
    # The person's standing rests on it, and not on anything later.
    latest: bool
    recorded_by_name: str | None
    recorded_at: datetime
    # Oldest first.
    corrections: list[RecordCorrection]


class RecordFilter(Value):
    user_id: UUID | None = None
    course_id: UUID | None = None
