"""A rule that assigns a course, and whom it reaches."""

from uuid import UUID

from pydantic import Field

from skillnet.base.values import Day, Value
from skillnet.people.people import Label


class Audience(Value):
    """People with any of the job titles, at any of the sites. An empty list matches everyone."""

    job_titles: tuple[Label, ...] = Field(default=(), max_length=500)
    sites: tuple[Label, ...] = Field(default=(), max_length=500)


class NewRule(Audience):
    due_days: int | None = Field(default=None, ge=1, le=3650)
    due_on: Day | None = None


class Rule(NewRule):
    id: UUID
    # How many match it today.
    people: int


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
