"""Taking a manual through outline, facts, questions and lessons, and keeping what came of each.

Where the model's outline or material is unusable, that is counted, and the source's stands in,
so that the later steps are still measured.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from uuid import uuid4

from skillnet.authoring import by_model, from_source
from skillnet.authoring.drafts import Material, Outline, ProposedNode
from skillnet.authoring.quotas import shortfalls
from skillnet.authoring.quotes import find_quote
from skillnet.base.llm.interface import ModelFailed
from skillnet.base.llm.json_answers import Unfit, read_answer
from skillnet.base.llm.routing import purpose_for
from skillnet.base.values import Value
from skillnet.courses.content import Question, Topic, UiFormat
from skillnet.documents.sections import Reading
from skillnet.learning.lessons.brief import Brief, Lesson, Subject
from skillnet.learning.lessons.writing import StreamedBlock, write_lesson
from skillnet_infra.evaluation.meter import Meter, MeteredJob

# A new course's.
_DENSITY = 3


class LessonOutcome(Value):
    lesson: Lesson
    required_facts: int
    seconds: float


class NodeOutcome(Value):
    # Why the model's material was unusable. The node then has no questions, and is not ready.
    failure: str | None
    ready: bool
    questions: tuple[Question, ...]
    # For each fact that was offered, whether its quote is in the node's sections.
    quotes_found: tuple[bool, ...]
    lessons: tuple[LessonOutcome, ...]


class ManualOutcome(Value):
    name: str
    outline_failure: str | None
    nodes_proposed: int
    nodes: tuple[NodeOutcome, ...]


class _Nobody:
    """The audience of a lesson that is only measured."""

    def step(self, name: str) -> None: ...

    def block(self, block: StreamedBlock) -> None: ...

    def restart(self) -> None: ...


@dataclass(frozen=True)
class Trial:
    meter: Meter
    # Each node gets a lesson for each of these job titles; an empty one is any employee.
    roles: Sequence[str]
    most_nodes: int | None
    on_progress: Callable[[str], None]

    def of(self, name: str, manual: Reading) -> ManualOutcome:
        outline, failure = self._outline(name, manual)
        chosen = outline.nodes[: self.most_nodes]
        nodes = []
        for place, node in enumerate(chosen, 1):
            self.on_progress(f"{name}: node {place} of {len(chosen)}, {node.title}")
            nodes.append(self._node(node, manual))
        return ManualOutcome(
            name=name,
            outline_failure=failure,
            nodes_proposed=len(outline.nodes),
            nodes=tuple(nodes),
        )

    def _outline(self, name: str, manual: Reading) -> tuple[Outline, str | None]:
        def on_part(done: int, parts: int) -> None:
            if done < parts:
                self.on_progress(f"{name}: outline, part {done + 1} of {parts}")

        sections, language, failure = manual.sections, manual.language, None
        if self.meter.name_for("generation"):
            job, title = self.meter.job("authoring"), Path(name).stem
            try:
                return by_model.outline(job, title, sections, language, _DENSITY, on_part), None
            except ModelFailed as failed:
                failure = failed.code
        return from_source.outline(sections, language, _DENSITY), failure

    def _node(self, node: ProposedNode, manual: Reading) -> NodeOutcome:
        topic = node.topic(manual.language, manual.sections)
        material, quotes, failure = self._material(topic, manual)
        subject = Subject(topic=topic, pack=material.pack)
        questions = () if failure else material.questions
        return NodeOutcome(
            failure=failure,
            ready=not shortfalls(questions, topic.criticality),
            questions=questions,
            quotes_found=tuple(find_quote(quote, topic.sections) is not None for quote in quotes),
            lessons=tuple(self._lesson(subject, node.default_ui_format, r) for r in self.roles),
        )

    def _material(self, topic: Topic, manual: Reading) -> tuple[Material, list[str], str | None]:
        if not self.meter.name_for("generation"):
            material = from_source.material(topic, manual.sections)
            return material, [fact.quote for fact in material.pack.facts], None
        job, failure = self.meter.job("authoring"), None
        try:
            material = by_model.material(job, topic)
        except ModelFailed as failed:
            material, failure = from_source.material(topic, manual.sections), failed.code
        return material, list(_first_quotes(job)), failure

    def _lesson(self, subject: Subject, ui_format: UiFormat, role: str) -> LessonOutcome:
        brief = Brief(
            revision_id=uuid4(),
            pack_hash=subject.pack.digest(),
            language=subject.topic.language,
            role=role,
            ui_format=ui_format,
            model=self.meter.name_for(purpose_for(ui_format)),
        )
        started = time.monotonic()
        lesson = write_lesson(brief, subject, self.meter.job("render"), _Nobody(), Random())
        return LessonOutcome(
            lesson=lesson,
            required_facts=len(subject.pack.facts),
            seconds=time.monotonic() - started,
        )


def _first_quotes(job: MeteredJob) -> Iterator[str]:
    """As the model gave them. Those of the finished pack are all found, since code drops others."""
    for text in (text for use_case, text in job.answers if use_case == "pack"):
        try:
            facts, _ = read_answer(text, "facts")
        except Unfit:
            continue
        yield from (str(fact.get("quote", "")) if isinstance(fact, dict) else "" for fact in facts)
