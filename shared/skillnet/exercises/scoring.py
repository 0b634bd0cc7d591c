"""From an exercise and an answer to a score."""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, get_type_hints

from pydantic import Field, StrictBool, StrictInt, ValidationError

from skillnet.base.values import Language, Value
from skillnet.exercises import registry
from skillnet.exercises.exercise import Exercise, Marking
from skillnet.exercises.feedback import feedback
from skillnet.exercises.validators.base import Finding, Solution
from skillnet.exercises.validators.sent import Sent
from skillnet.exercises.validators.settings import Rules, Settings


class Result(Value):
    is_correct: bool
    score: int
    passed: bool
    feedback: str
    # May hold right values: not for a learner who can still try again.
    details: dict[str, Any]
    open_details: dict[str, Any]
    to_review: list[str]


class Submission(Value):
    """An answer with its solution alone, as `skillnet grade` reads them."""

    type: str
    solution: dict[str, Any]
    answer: dict[str, Any]
    max_points: StrictInt = Field(default=100, ge=1)
    allow_partial_credit: StrictBool = True
    language: Language = "en"


def points(share: Fraction, settings: Settings) -> int:
    counted = share if settings.allow_partial_credit else Fraction(share == 1)
    return math.floor(counted * settings.max_points + Fraction(1, 2))


def passes(score: int, settings: Settings) -> bool:
    return 100 * score >= settings.passing_score * settings.max_points


def grade(
    exercise: Exercise,
    answer: Sent,
    settings: Settings,
    language: Language,
    feedback_in: Language | None = None,
) -> Result:
    """Numbers are read by `language`, the course's, whatever the learner reads feedback in."""
    rules = Rules(settings=settings, language=language, gapped_text=exercise.content.gapped_text())
    finding = exercise.solution.judge(answer, rules)
    told = rules.but(language=feedback_in or language)
    return _result(finding, told, exercise.names(), exercise.marking)


def grade_alone(submission: Submission) -> Result:
    kind = registry.kind_of(submission.type)
    shape: type[Solution] = get_type_hints(kind)["solution"]
    try:
        solution = shape.model_validate(submission.solution)
    except ValidationError as invalid:
        faults = registry.faults_in(invalid, "solution")
        raise registry.refusal("invalid_solution", faults) from invalid
    settings = kind.defaults().but(
        max_points=submission.max_points, allow_partial_credit=submission.allow_partial_credit
    )
    rules = Rules(settings=settings, language=submission.language)
    return _result(solution.judge(submission.answer, rules), rules, {}, kind.marking)


def _result(finding: Finding, rules: Rules, names: Mapping[str, str], marking: Marking) -> Result:
    score = points(finding.share, rules.settings)
    return Result(
        is_correct=finding.share == 1,
        score=score,
        passed=passes(score, rules.settings),
        feedback=feedback(finding, score, rules, names, marking),
        details=finding.details,
        open_details=finding.details if finding.open_details is None else finding.open_details,
        to_review=finding.to_review,
    )
