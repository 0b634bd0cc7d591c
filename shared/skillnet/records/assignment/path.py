"""A path: courses in an order, each with its own time to finish, for the people of one rule."""

from uuid import UUID

from pydantic import Field

from skillnet.base.values import Title, Value
from skillnet.records.assignment.rule import Audience, NewRule


class NewStep(Value):
    course_id: UUID
    # From the start of the path, not from the step before.
    due_days: int = Field(ge=1, le=3650)

    def rule_for(self, audience: Audience) -> NewRule:
        lists = {name: getattr(audience, name) for name in Audience.model_fields}
        return NewRule(due_days=self.due_days, **lists)


class NewPath(Audience):
    title: Title
    steps: tuple[NewStep, ...] = Field(min_length=1, max_length=30)


class Step(NewStep):
    rule_id: UUID
    course_title: str


class TrainingPath(Audience):
    id: UUID
    title: str
    steps: list[Step]
    # How many match it today.
    people: int


class OwnPath(Value):
    id: UUID
    title: str
    # In order, and only those that the person is still asked to take.
    course_ids: list[UUID]
