"""One fixed lesson: written, reviewed, and refined at most twice."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain

from skillnet.authoring import writers
from skillnet.authoring.by_model.repairs import ask_again
from skillnet.authoring.fixed.generation import practice, prompts
from skillnet.authoring.fixed.generation.source_text import (
    MOST_CHARACTERS,
    is_shortened,
    source_markdown,
)
from skillnet.authoring.fixed.generation.steps import Step, WrittenLesson
from skillnet.base.llm.interface import Model, NoModel
from skillnet.base.values import Notice
from skillnet.courses.content import Topic
from skillnet.documents.pictures.marks import as_captions
from skillnet.documents.sections import Section
from skillnet.learning.lessons.brief import Subject
from skillnet.learning.lessons.language import markup
from skillnet.learning.lessons.language.tree import printable
from skillnet.learning.lessons.writing import subject_of
from skillnet.learning.lessons.writing.figures import Figures, unshown
from skillnet.learning.lessons.writing.grounding import Source, left_out_of
from skillnet.learning.lessons.writing.source_parts import figure_parts

MOST_REFINEMENTS = 2
_MOST_PROBLEMS = 8
_FENCED = re.compile(r"\A```\w*\n(.*)\n```\Z", re.DOTALL)
_TITLE = re.compile(r"\A# .*\n+")


def write(
    model: Model | None, topic: Topic, manual: Sequence[Section], reach: Callable[[Step], None]
) -> WrittenLesson:
    material, _ = writers.material(model, topic, manual)
    asked = practice.chosen(material.questions)
    subject = subject_of(topic, material.pack, asked)
    lesson = _text(model, subject, reach)
    exercises = practice.exercises(
        topic, material, asked, markup.unescaped(as_captions(lesson.markdown))
    )
    if not exercises:
        message = f"“{topic.title}” has no exercise: the manual says too little to ask about."
        notice = Notice(code="lesson_without_exercise", message=message, params=_naming(topic))
        lesson = lesson.but(warnings=(*lesson.warnings, notice))
    return lesson.but(exercises=exercises)


def _text(model: Model | None, subject: Subject, reach: Callable[[Step], None]) -> WrittenLesson:
    with suppress(NoModel):
        if model:
            return _by_model(model, subject, reach)
    shortened = _unresolved(subject.topic, _FAULTS[subject.topic.language]["shortened"])
    return WrittenLesson(
        markdown=source_markdown(subject),
        writer="source",
        warnings=(shortened,) if is_shortened(subject) else (),
    )


def _by_model(model: Model, subject: Subject, reach: Callable[[Step], None]) -> WrittenLesson:
    warnings: list[Notice] = []
    markdown = _unwrapped(model.complete(prompts.lesson_prompt(subject)).text)
    reach("review")
    refinements = 0
    while problems := _review(model, subject, markdown, refinements, warnings):
        if refinements == MOST_REFINEMENTS:
            warnings += [_unresolved(subject.topic, problem) for problem in problems]
            break
        reach("refine")
        refinements += 1
        prompt = prompts.refining_prompt(subject, markdown, problems, refinements)
        markdown = _unwrapped(ask_again(model, prompt, warnings, needed=False)) or markdown
    return WrittenLesson(
        markdown=_with_figures(markdown, subject.topic.sections),
        writer="model",
        refinements=refinements,
        warnings=tuple(warnings),
    )


def _with_figures(markdown: str, sections: Sequence[Section]) -> str:
    """Where the model put their labels. Those that it left out follow, for the author to move."""
    placed = Figures(sections).placed_in_markdown(markdown)
    for block in unshown(sections, placed):
        more = "".join(f"\n\n{part.authored}" for part in figure_parts(block))
        placed += more if len(placed) + len(more) <= MOST_CHARACTERS else ""
    return placed


def _review(
    model: Model, subject: Subject, markdown: str, refinements: int, warnings: list[Notice]
) -> list[str]:
    """Code goes first. The model reads only what code has passed."""
    if faults := list(_faults(subject, markdown)):
        return faults[:_MOST_PROBLEMS]
    prompt = prompts.review_prompt(subject, markdown, refinements)
    verdict = printable(ask_again(model, prompt, [], needed=False)).strip()
    problems = re.findall(r"^\s*(?:[-*•]|\d+[.)])\s+(.{1,300})", verdict, re.MULTILINE)
    if not problems and verdict.strip("*.").upper() != prompts.APPROVED:
        message = f"The model gave no review of “{subject.topic.title}”. Read it with care."
        warnings.append(
            Notice(code="lesson_not_reviewed", message=message, params=_naming(subject.topic))
        )
    return problems[:_MOST_PROBLEMS]


def _faults(subject: Subject, markdown: str) -> Iterator[str]:
    wording, source = _FAULTS[subject.topic.language], Source(subject)
    missed = left_out_of(markup.unescaped(markdown), subject)
    yield from (wording["missed"].format(f.text) for f in subject.pack.required if f.id in missed)
    tables = "\n".join(line for line in markdown.splitlines() if line.lstrip().startswith("|"))
    for invented in chain(source.foreign_figures(tables), source.foreign_addresses(markdown)):
        yield wording["invented"].format(invented[:80])
    if markup.has_html(markdown) or markup.has_image(markdown):
        yield wording["markup"]


# In the course's language: the model reads them, and so does the author if any is left.
_FAULTS = {
    "en": {
        "missed": "It does not teach this: {}",
        "invented": "It shows {}, which is not in the manual.",
        "markup": "It holds HTML or an image, which the page does not show.",
        "shortened": "Its sections are too long for one lesson, so parts were left out. "
        "Add what matters from the manual, or give the manual more headings.",
    },
    "es": {
        "missed": "No enseña esto: {}",
        "invented": "Muestra {}, que no está en el manual.",
        "markup": "Contiene HTML o una imagen, que la página no muestra.",
        "shortened": "Sus secciones son demasiado largas para una lección y se han omitido partes. "
        "Añade lo importante del manual, o pon más títulos en el manual.",
    },
}


def _unwrapped(answer: str) -> str:
    """Without a code fence around it, or a title, which the page shows."""
    return _TITLE.sub("", _FENCED.sub(r"\1", printable(answer).strip())).strip()


def _unresolved(topic: Topic, problem: str) -> Notice:
    return Notice(
        code="lesson_needs_a_look",
        message=f"Look at “{topic.title}”. {problem}",
        params=_naming(topic) | {"problem": problem},
    )


def _naming(topic: Topic) -> dict[str, str | int]:
    return {"lesson": topic.title}
