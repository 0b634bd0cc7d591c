"""From a brief to a lesson: one call, code's checks, a second reading, and one repair.

Whatever has not passed both checks gives way to the manual's own words.
"""

from collections.abc import Iterator
from itertools import combinations, takewhile
from random import Random

from skillnet.base.llm import second_reader
from skillnet.base.llm.interface import Model, ModelFailed, NoModel, Prompt, Reply
from skillnet.base.text import words
from skillnet.learning.lessons.brief import Brief, Lesson, LessonQuestion, Origin, Subject
from skillnet.learning.lessons.language import InvalidProgram, Problem, backend
from skillnet.learning.lessons.language.tree import Block, Container, Stack, quizzes, texts, walk
from skillnet.learning.lessons.writing import reading
from skillnet.learning.lessons.writing.answer_key import (
    dealt,
    key_leaks,
    read_questions,
    split_reply,
)
from skillnet.learning.lessons.writing.from_source import source_lesson
from skillnet.learning.lessons.writing.material import source_for_reader
from skillnet.learning.lessons.writing.prompts import lesson_prompt, repair_prompt
from skillnet.learning.lessons.writing.references import References, Rule
from skillnet.learning.lessons.writing.repeats import Withdrawn
from skillnet.learning.lessons.writing.streaming import Audience, Stream
from skillnet.learning.lessons.writing.vetting import Vetting

_REDUNDANT_ABOVE = 0.8


def write_lesson(
    brief: Brief, subject: Subject, model: Model, audience: Audience, chance: Random
) -> Lesson:
    """Always a sound lesson, whatever the model does."""
    writing = _Writing(brief, subject, model, audience, chance)
    audience.step("writing")
    # A topic with no rules is there to be read as it stands.
    if brief.model is None or not subject.pack.facts:
        return writing.from_source()
    try:
        return writing.by_model()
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
    program = backend(brief.backend).serialize(source_lesson(brief, subject))
    return Lesson(program=program, origin="fallback", fallback_cause=cause)


class _Writing:
    def __init__(
        self, brief: Brief, subject: Subject, model: Model, audience: Audience, chance: Random
    ) -> None:
        self._brief = brief
        self._subject = subject
        self._model = model
        self._audience = audience
        self._chance = chance
        self._dialect = backend(brief.backend)
        self._references = References(subject)
        self._vetting = Vetting(subject, self._references)
        self._withdrawn = Withdrawn(
            (self._dialect.parse(program, by_server=True) for program in subject.withdrawn),
            subject.topic.language,
        )
        self._stream = Stream(self._dialect, audience, self._finished)
        self._answered = False

    def by_model(self) -> Lesson:
        prompt = lesson_prompt(self._brief, self._subject, self._references)
        reply = self._model.complete(prompt, self._stream)
        self._answered = True
        try:
            return self._checked(prompt, reply, "model")
        except InvalidProgram as wrong:
            repair = repair_prompt(prompt, reply.text, wrong.problems)
        self._stream.restart()
        self._audience.step("repairing")
        return self._checked(prompt, self._model.complete(repair, self._stream), "repaired")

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

    def _checked(self, prompt: Prompt, reply: Reply, origin: Origin) -> Lesson:
        self._audience.step("checking")
        written, questions = self._vetted(reply.text)
        added = self._references.left_out(self._vetting.labels_in(written))
        root, served = dealt(self._completed(written, added), questions, self._chance)
        self._read(prompt, reading.to_read(written, questions), origin)
        return self._shown(root, origin).but(
            questions=served,
            model=reply.model,
            added_fact_ids=tuple(rule.fact.id for rule in added),
            warnings=tuple(_redundancies(root)),
        )

    def _vetted(self, answer: str) -> tuple[Container, dict[str, LessonQuestion]]:
        program, key_text = split_reply(answer)
        root = self._dialect.parse(program, ui_format=self._brief.ui_format)
        # Only the root's children are streamed and checked, so it shows nothing of its own.
        root = Stack(children=root.children)
        problems = [it for at, block in enumerate(root.children) for it in self._unsound(block, at)]
        try:
            questions = read_questions(root, key_text, self._references.rules)
        except InvalidProgram as wrong:
            raise InvalidProgram([*problems, *wrong.problems]) from None
        for question in questions.values():
            problems += self._vetting.key_problems(question.item)
        if problems:
            raise InvalidProgram(problems)
        return root, questions

    def _completed(self, written: Container, added: list[Rule]) -> Container:
        """The rules that the model left out come before the practice that ends the lesson."""
        blocks = [self._vetting.shown(block, at) for at, block in enumerate(written.children)]
        if added:
            practice = len(list(takewhile(quizzes, reversed(blocks))))
            rules = self._references.as_block([rule.label for rule in added])
            blocks.insert(len(blocks) - practice, rules)
        return written.but(children=tuple(blocks))

    def _read(self, prompt: Prompt, items: list[second_reader.Readable], origin: Origin) -> None:
        brief = second_reader.Brief(
            use_case="lesson_reader",
            purpose=prompt.purpose,
            language=self._brief.language,
            source=source_for_reader(self._subject, self._references),
            labels=prompt.labels | {"origin": origin},
        )
        read = zip(items, second_reader.second_reading(self._model, brief, items), strict=True)
        objections = [(item, objection) for item, objection in read if objection]
        if unread := next((it for _, it in objections if it.fault == "unread"), None):
            raise ModelFailed("lesson_unread", unread.why)
        if objections:
            raise InvalidProgram(reading.as_problem(*each) for each in objections)

    def _finished(self, block: Block, place: int) -> Block | None:
        return None if any(self._unsound(block, place)) else self._vetting.shown(block, place)

    def _unsound(self, block: Block, place: int) -> Iterator[Problem]:
        yield from self._vetting.problems(block, place)
        yield from key_leaks(block, self._vetting.source.folded)
        yield from self._withdrawn.repeats(block)

    def _shown(self, root: Container, origin: Origin) -> Lesson:
        self._stream.finish(root)
        return Lesson(program=self._dialect.serialize(root), origin=origin)


def _redundancies(root: Container) -> Iterator[str]:
    """For an author's preview."""
    blocks = [it for it in walk(root) if dict(it).get("variant") != "caption"]
    said = [(block.type, set(words(" ".join(texts(block))))) for block in blocks]
    for (first, some), (second, others) in combinations(said, 2):
        alike = some and len(some & others) / len(some | others) > _REDUNDANT_ABOVE
        if alike and "TextContent" in (first, second):
            yield f"A {first} and a {second} say the same thing."
