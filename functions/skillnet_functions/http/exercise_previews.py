"""Previewing and trying an exercise while it is being written."""

from skillnet.exercises import scoring, trying
from skillnet.exercises.validators.settings import Settings
from skillnet.learning.fixed.submissions import type_settings
from skillnet.people.actor import Actor
from skillnet_functions.http.grantees import AnyAuthor
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("exercise_previews")


@router.post("/exercise-previews")
def preview_exercise(author: AnyAuthor, form: trying.ExerciseSketch) -> trying.ExercisePreview:
    """What a learner would see, or 422 `invalid_exercise` with each field at fault."""
    return trying.preview(form, _settings(author, form.type))


@router.post("/exercise-previews/try")
def try_exercise(author: AnyAuthor, form: trying.ExerciseTrial) -> scoring.Result:
    """The grade that this answer would get."""
    return trying.try_out(form, _settings(author, form.type))


def _settings(author: Actor, type_name: str) -> Settings:
    with platform().db.tenant(author.org_id) as tx:
        return type_settings.of(tx, type_name)
