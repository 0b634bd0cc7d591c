"""How a course is doing, told only in sums that single nobody out."""

from typing import TypeVar
from uuid import UUID

from skillnet.authoring import insight_sql
from skillnet.authoring.insight_sql import (
    Aggregate,
    LessonReuse,
    MisjudgedStatement,
    MissedFact,
    ModelCost,
    TimeSaved,
)
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import courses
from skillnet.people.actor import Actor

FEWEST_PEOPLE = 5
_FACTS_LISTED = 5
_STATEMENTS_LISTED = 10

Summed = TypeVar("Summed", bound=Aggregate)


class Insight(Value):
    """A part is missing until it rests on `fewest_people` of its own."""

    fewest_people: int = FEWEST_PEOPLE
    learners: int
    time_saved: TimeSaved | None = None
    missed_in_pre_tests: tuple[MissedFact, ...] = ()
    missed_in_checks: tuple[MissedFact, ...] = ()
    misjudged_statements: tuple[MisjudgedStatement, ...] = ()
    lessons: LessonReuse | None = None
    model_cost: ModelCost | None = None


def of_course(platform: Platform, admin: Actor, course_id: UUID) -> Insight:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id)
        learners = insight_sql.learners(tx, course_id)
        if learners < FEWEST_PEOPLE:
            return Insight(learners=learners)
        missed = insight_sql.missed_facts(tx, course_id)
        misjudged = insight_sql.misjudged_statements(tx, course_id)
        return Insight(
            learners=learners,
            time_saved=_if_enough(insight_sql.time_saved(tx, course_id)),
            missed_in_pre_tests=_worst(missed, "pre_test"),
            missed_in_checks=_worst(missed, "check"),
            misjudged_statements=tuple(filter(_if_enough, misjudged))[:_STATEMENTS_LISTED],
            lessons=_if_enough(insight_sql.lesson_reuse(tx, course_id)),
            model_cost=insight_sql.model_cost(tx, course_id),
        )


def _if_enough(aggregate: Summed) -> Summed | None:
    return aggregate if aggregate.people >= FEWEST_PEOPLE else None


def _worst(missed: list[MissedFact], stage: str) -> tuple[MissedFact, ...]:
    return tuple(it for it in missed if it.stage == stage and _if_enough(it))[:_FACTS_LISTED]
