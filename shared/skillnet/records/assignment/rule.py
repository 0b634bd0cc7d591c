"""A rule that assigns a course, and whom it reaches."""

from uuid import UUID

from pydantic import Field

from skillnet.base.values import Day, Value
from skillnet.people.people import Label


class Audience(Value):
    """People who are in each of the three lists. An empty list matches everyone."""

    job_titles: tuple[Label, ...] = Field(default=(), max_length=500)
    sites: tuple[Label, ...] = Field(default=(), max_length=500)
    departments: tuple[Label, ...] = Field(default=(), max_length=500)


class NewRule(Audience):
    due_days: int | None = Field(default=None, ge=1, le=3650)
    due_on: Day | None = None


class Rule(NewRule):
    id: UUID
    # How many match it today.
    people: int
    # Set for a step of a path, which is edited as a whole.
    path_id: UUID | None = None
    path_title: str | None = None


class Reach(Value):
    people: int
    already_enrolled: int
    # Taken off the course by hand, and so passed over.
    withdrawn: int
    # The first twenty.
    names: list[str]


class Forecast(Value):
    course_id: UUID
    title: str
    added: int
    # No longer owed: by those who move out of every rule, and by leavers who had not finished.
    ended: int
