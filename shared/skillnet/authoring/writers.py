"""Choosing who writes: the model, or the rules that work from the source alone.

A model that fails is never replaced in silence: its error ends the job, and the admin decides.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from skillnet.authoring import by_model, from_source
from skillnet.authoring.drafts import Material, Outline
from skillnet.authoring.lone_pictures import with_lone_pictures
from skillnet.authoring.outlining.outlines import lesson_outline
from skillnet.authoring.outlining.splitting import held_to_the_rules
from skillnet.base.languages import (
    language_name,
    ruled,
)
from skillnet.base.llm.interface import Model, NoModel
from skillnet.base.values import Language, Notice
from skillnet.courses.content import Topic
from skillnet.courses.course import Course, Writer
from skillnet.courses.delivery import Delivery
from skillnet.documents.sections import Section


def outline(
    model: Model | None,
    course: Course,
    manual: Sequence[Section],
    on_progress: Callable[[int, int], None],
    delivery: Delivery = "dynamic",
) -> tuple[Outline, Writer]:
    """Only an adaptive course's topics are held to eight rules each."""
    language, density = course.language, course.intent_density
    with suppress(NoModel):
        if model:
            written = by_model.outline(model, course.title, manual, language, density, on_progress)
            if delivery == "dynamic":
                written = held_to_the_rules(written, manual, language, density)
            return with_lone_pictures(written, manual), "model"
    by_code = from_source.outline if delivery == "dynamic" else lesson_outline
    written = with_lone_pictures(by_code(manual, language, density), manual)
    if not ruled(language):
        written = written.but(warnings=(_no_rules_for(language), *written.warnings))
    return written, "source"


def _no_rules_for(language: Language) -> Notice:
    return Notice(
        code="no_rules_for_language",
        message=f"This manual is in {language_name(language)}. Without a model, questions can be "
        "written only from English or Spanish, so people read its whole text and confirm it. "
        "Add questions of your own, or set up a model.",
        params={"language": language},
    )


def material(
    model: Model | None, topic: Topic, manual: Sequence[Section]
) -> tuple[Material, Writer]:
    with suppress(NoModel):
        if model:
            return by_model.material(model, topic), "model"
    return from_source.material(topic, manual), "source"


def material_for_change(
    model: Model | None, topic: Topic, manual: Sequence[Section], new_passages: Sequence[str]
) -> tuple[Material, Writer]:
    """For the whole topic, with its new passages put first."""
    with suppress(NoModel):
        if model:
            return by_model.material(model, topic, new_passages), "model"
    return from_source.material_for_change(topic, manual, new_passages), "source"
