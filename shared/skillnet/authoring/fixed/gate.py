"""What stops a draft from being published. Pure, and it reports every fault at once."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.values import Value
from skillnet.courses.modules import Module, exercises_in, lessons_in

_MESSAGES = {
    "no_lessons": "The course has no lessons.",
    "empty_module": "These modules have no lessons.",
    "empty_lesson": "These lessons have neither text nor exercises.",
    "no_required_exercise": "At least one exercise must be required, or finishing proves nothing.",
}


class PublishError(Value):
    code: str
    message: str
    # The modules or lessons at fault.
    ids: tuple[UUID, ...] = ()


def errors_in(modules: Sequence[Module]) -> list[PublishError]:
    lessons = lessons_in(modules)
    if not lessons:
        return [_error("no_lessons")]
    culprits = {
        "empty_module": [module.id for module in modules if not module.lessons],
        "empty_lesson": [it.id for it in lessons if not (it.markdown.strip() or it.exercises)],
    }
    errors = [_error(code, ids) for code, ids in culprits.items() if ids]
    if not any(exercise.required for exercise in exercises_in(modules)):
        errors.append(_error("no_required_exercise"))
    return errors


def _error(code: str, ids: Sequence[UUID] = ()) -> PublishError:
    return PublishError(code=code, message=_MESSAGES[code], ids=tuple(ids))
