"""An author's look at an exercise that is not saved yet. Nothing is stored or paid."""

from typing import Any

from pydantic import Field

from skillnet.base.values import Language, Value
from skillnet.exercises import registry, scoring
from skillnet.exercises.exercise import Marking, Shown
from skillnet.exercises.registry import AnyAnswer, AnyView, TypeName, Written
from skillnet.exercises.validators.settings import Settings


class ExerciseSketch(Value):
    type: TypeName
    # Plain objects, so that their faults are reported as they are when it is saved.
    content: dict[str, Any]
    solution: dict[str, Any]
    language: Language = "en"
    seed: str = Field(default="", max_length=100)


class ExerciseTrial(ExerciseSketch):
    answer: dict[str, Any]


class ExercisePreview(Value):
    # As it would be stored.
    exercise: Written
    marking: Marking
    # For an exercise answered by choosing. A higher `max_attempts` counts as this.
    most_attempts: int | None
    view: AnyView
    key_answer: AnyAnswer | None
    shown: Shown


def preview(sketch: ExerciseSketch, settings: Settings) -> ExercisePreview:
    exercise = registry.checked(sketch.type, sketch.content, sketch.solution)
    return ExercisePreview(
        exercise=exercise,
        marking=exercise.marking,
        most_attempts=exercise.most_attempts,
        view=exercise.view(sketch.seed, settings),
        key_answer=exercise.key_answer(),
        shown=exercise.shown(sketch.language),
    )


def try_out(trial: ExerciseTrial, settings: Settings) -> scoring.Result:
    exercise = registry.checked(trial.type, trial.content, trial.solution)
    answer = exercise.as_received(trial.answer, trial.seed)
    return scoring.grade(exercise, answer, settings, trial.language)
