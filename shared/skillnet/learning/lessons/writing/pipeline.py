"""From a brief to a lesson: one call, the gate, one repair, and else the manual's own words."""

from collections.abc import Iterator
from random import Random

from skillnet.base.llm.interface import Model, ModelFailed, NoModel, Reply
from skillnet.learning.lessons.brief import Brief, Lesson, Origin, Subject
from skillnet.learning.lessons.language import InvalidProgram, Problem, backend
from skillnet.learning.lessons.language.gate import size_problems
from skillnet.learning.lessons.language.tree import Block, Container
from skillnet.learning.lessons.writing.answer_key import (
    dealt,
    key_leaks,
    read_questions,
    split_reply,
)
from skillnet.learning.lessons.writing.figures import Figures
from skillnet.learning.lessons.writing.from_source import source_lesson
from skillnet.learning.lessons.writing.grounding import Source, missed_facts, redundancies
from skillnet.learning.lessons.writing.prompts import lesson_prompt, repair_prompt
from skillnet.learning.lessons.writing.streaming import Audience, Stream


def write_lesson(
    brief: Brief, subject: Subject, model: Model, audience: Audience, chance: Random
) -> Lesson:
    """Always a valid lesson, whatever the model does."""
    writing = _Writing(brief, subject, audience, chance)
    audience.step("writing")
    if brief.model is None:
        return writing.from_source()
    try:
        return writing.by_model(model)
    except NoModel:
        return writing.from_source()
    except ModelFailed as failure:
        return writing.fallback(failure.code)
    except InvalidProgram as wrong:
        codes = sorted({problem.code for problem in wrong.problems})
        warning = f"The repaired lesson was refused: {', '.join(codes)}."
        return writing.fallback("invalid_lesson").but(warnings=(warning,))


def fallback_lesson(brief: Brief, subject: Subject, cause: str) -> Lesson:
    """What is served when a model should have written the lesson and did not."""
    lesson = _lesson(source_lesson(brief, subject), brief, subject, "fallback")
    return lesson.but(fallback_cause=cause)


class _Writing:
    def __init__(self, brief: Brief, subject: Subject, audience: Audience, chance: Random) -> None:
        self._brief = brief
        self._subject = subject
        self._audience = audience
        self._chance = chance
        self._dialect = backend(brief.backend)
        self._source = Source(subject)
        self._figures = Figures(subject.topic.sections)
        self._stream = Stream(self._dialect, audience, self._finished)
        self._answered = False

    def by_model(self, model: Model) -> Lesson:
        prompt = lesson_prompt(self._brief, self._subject)
        reply = model.complete(prompt, self._stream)
        self._answered = True
        try:
            return self._checked(reply, "model")
        except InvalidProgram as wrong:
            repair = repair_prompt(prompt, reply.text, wrong.problems)
        self._stream.restart()
        self._audience.step("repairing")
        return self._checked(model.complete(repair, self._stream), "repaired")

    def from_source(self) -> Lesson:
        if self._answered:
            # The model went missing between the first call and the repair.
            return self.fallback("invalid_lesson")
        return self._shown(source_lesson(self._brief, self._subject), "source")

    def fallback(self, cause: str) -> Lesson:
        self._stream.restart()
        self._audience.step("fallback")
        lesson = self._shown(source_lesson(self._brief, self._subject), "fallback")
        return lesson.but(fallback_cause=cause)

    def _checked(self, reply: Reply, origin: Origin) -> Lesson:
        self._audience.step("checking")
        program, key_text = split_reply(reply.text)
        root = self._dialect.parse(program, ui_format=self._brief.ui_format)
        problems = list(self._unsound(root))
        try:
            questions = read_questions(root, key_text, self._subject.pack)
        except InvalidProgram as wrong:
            raise InvalidProgram([*problems, *wrong.problems]) from None
        root, questions = dealt(root, questions, self._chance)
        root = root.but(children=tuple(map(self._figures.placed, root.children)))
        # The server's item ids are longer than the model's.
        problems += size_problems(self._dialect.serialize(root))
        if problems:
            raise InvalidProgram(problems)
        return self._shown(root, origin).but(questions=questions, model=reply.model)

    def _finished(self, block: Block) -> Block | None:
        return None if any(self._unsound(block)) else self._figures.placed(block)

    def _unsound(self, block: Block) -> Iterator[Problem]:
        yield from self._figures.problems(block)
        yield from self._source.inventions(block)
        yield from key_leaks(block, self._source.text)

    def _shown(self, root: Container, origin: Origin) -> Lesson:
        self._stream.finish(root)
        return _lesson(root, self._brief, self._subject, origin)


def _lesson(root: Container, brief: Brief, subject: Subject, origin: Origin) -> Lesson:
    return Lesson(
        program=backend(brief.backend).serialize(root),
        missed_fact_ids=missed_facts(root, subject),
        origin=origin,
        warnings=tuple(redundancies(root)),
    )
