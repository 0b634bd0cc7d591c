"""One fixed lesson: written, reviewed, and refined at most twice."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from skillnet.authoring import writers
from skillnet.authoring.by_model.repairs import ask_again
from skillnet.authoring.fixed.generation import practice, prompts, source_text
from skillnet.authoring.fixed.generation.steps import Step, WrittenLesson
from skillnet.authoring.fixed.generation.written_text import WrittenText
from skillnet.base.catalogs import say, translatable
from skillnet.base.languages import (
    ruled,
)
from skillnet.base.llm.interface import Model, NoModel
from skillnet.base.llm.second_reader import Brief, Claim, second_reading
from skillnet.base.values import Notice
from skillnet.courses.content import Topic
from skillnet.documents.pictures.marks import as_captions
from skillnet.documents.sections import Section
from skillnet.learning.lessons.brief import Subject
from skillnet.learning.lessons.language import markup
from skillnet.learning.lessons.writing.material import source_for_reader
from skillnet.learning.lessons.writing.references import References

MOST_REFINEMENTS = 2
_MOST_PROBLEMS = 8
_REPLACED = translatable("The model's lesson was refused, so this one is the manual's own text.")
_SHORTENED = translatable(
    "Its sections are too long for one lesson, so parts were left out. Add what "
    "matters from the manual, or give the manual more headings."
)


class _Unread(Exception):
    """The second reader gave no answer."""


def write(
    model: Model | None, topic: Topic, manual: Sequence[Section], reach: Callable[[Step], None]
) -> WrittenLesson:
    material, _ = writers.material(model, topic, manual)
    asked = practice.chosen(material.questions)
    subject = Subject(topic=topic, pack=material.pack)
    lesson = _text(model, subject, source_text.room_for_a_lesson(manual), reach)
    exercises = practice.exercises(
        topic, material, asked, markup.unescaped(as_captions(lesson.markdown))
    )
    # Where the language is the cause, the whole draft says so once.
    if not exercises and (ruled(topic.language) or material.pack.facts):
        message = f"“{topic.title}” has no exercise: the manual says too little to ask about."
        notice = Notice(code="lesson_without_exercise", message=message, params=_naming(topic))
        lesson = lesson.but(warnings=(*lesson.warnings, notice))
    return lesson.but(exercises=exercises)


def _text(
    model: Model | None, subject: Subject, room: int, reach: Callable[[Step], None]
) -> WrittenLesson:
    with suppress(NoModel):
        if model and subject.pack.facts:
            return _by_model(model, subject, room, reach)
    return _from_source(subject, room)


def _from_source(subject: Subject, room: int, *warnings: Notice) -> WrittenLesson:
    markdown = source_text.whole_text(subject)
    if len(markdown) > room:
        markdown = source_text.rules_alone(subject, room)
        warnings += (_unresolved(subject.topic, say(subject.topic.language, _SHORTENED)),)
    return WrittenLesson(markdown=markdown, writer="source", warnings=warnings)


def _by_model(
    model: Model, subject: Subject, room: int, reach: Callable[[Step], None]
) -> WrittenLesson:
    """A text that has not passed both checks is never saved: a warning is easily overlooked."""
    topic, references = subject.topic, References(subject)
    first = prompts.lesson_prompt(subject, references)
    text = WrittenText(model.complete(first).text, subject, references)
    reach("review")
    refinements, warnings = 0, list[Notice]()
    try:
        while problems := _review(model, subject, references, text, refinements):
            if refinements == MOST_REFINEMENTS:
                told = [say(topic.language, _REPLACED), *problems]
                warnings += [_unresolved(topic, problem) for problem in told]
                break
            reach("refine")
            refinements += 1
            prompt = prompts.refining_prompt(first, text.answer, problems, refinements)
            answer = ask_again(model, prompt, warnings, needed=False)
            text = WrittenText(answer, subject, references) if answer else text
        else:
            if len(markdown := text.markdown()) <= room:
                return WrittenLesson(markdown=markdown, writer="model", refinements=refinements)
    except _Unread:
        message = f"No second reader checked “{topic.title}”, so it is the manual's own text."
        warnings.append(Notice(code="lesson_not_reviewed", message=message, params=_naming(topic)))
    return _from_source(subject, room, *warnings).but(refinements=refinements)


def _review(
    model: Model, subject: Subject, references: References, text: WrittenText, refinements: int
) -> list[str]:
    """Code goes first. The second reader reads only what code has passed."""
    if faults := list(dict.fromkeys(text.faults())):
        return faults[:_MOST_PROBLEMS]
    language, said = subject.topic.language, text.own_words
    brief = Brief(
        use_case="static_review",
        purpose="generation",
        language=language,
        source=source_for_reader(subject, references),
        labels={"node": subject.topic.title, "language": language, "round": str(refinements)},
    )
    read = second_reading(model, brief, [Claim(text=each) for each in said])
    if any(objection and objection.fault == "unread" for objection in read):
        raise _Unread
    return [
        say(
            language,
            "A second reader objects to “{text}”: {why}",
            text=each[:120],
            why=objection.why,
        )
        for each, objection in zip(said, read, strict=True)
        if objection
    ][:_MOST_PROBLEMS]


def _unresolved(topic: Topic, problem: str) -> Notice:
    return Notice(
        code="lesson_needs_a_look",
        message=f"Look at “{topic.title}”. {problem}",
        params=_naming(topic) | {"problem": problem},
    )


def _naming(topic: Topic) -> dict[str, str | int]:
    return {"lesson": topic.title}
