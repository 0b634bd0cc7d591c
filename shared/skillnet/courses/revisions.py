"""A topic, which the tables and the API call a node: a stable identity, and its revisions.

A revision freezes when it is published.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal
from uuid import UUID, uuid4

from pydantic import Field

from skillnet.base.values import Language, Notice, Score, Value, is_absent
from skillnet.courses.audiences import TopicAudience
from skillnet.courses.content import NEEDED, Criticality, Pack, Proof, Question, Topic, UiFormat
from skillnet.courses.course import Writer
from skillnet.documents.parts import SectionPart, cut
from skillnet.documents.sections import Excerpt, Section

Preparation = Literal["pending", "ready", "failed", "stale", "review_required"]


class Node(Value):
    id: UUID
    course_id: UUID
    skill_id: UUID | None
    archived: bool = False
    position: int
    prerequisite_ids: tuple[UUID, ...]
    # What learners have. Without a position, the topic is not in their course.
    live_revision_id: UUID | None = None
    live_position: int | None = None
    live_prerequisite_ids: tuple[UUID, ...] = ()
    live_skill_id: UUID | None = None

    def as_published(self) -> "Node":
        return self.but(
            archived=self.live_position is None,
            position=self.live_position or self.position,
            prerequisite_ids=self.live_prerequisite_ids,
            skill_id=self.live_skill_id,
        )


class NodeText(Value):
    """What an author writes about a node."""

    title: str
    summary: str
    outcome: str
    criticality: Criticality
    mastery_threshold: Score
    skippable: bool
    # Whom it is for. With none, it is for everyone.
    job_titles: tuple[str, ...] = ()
    estimated_minutes: int | None
    default_ui_format: UiFormat
    source_document_id: UUID | None
    source_headings: tuple[str, ...]
    # For each of those sections that it has only some of.
    source_parts: tuple[SectionPart, ...] = Field(default=(), exclude_if=is_absent)

    def own(self, manual: Sequence[Section]) -> list[Section]:
        """Its sections among these, which are whole, each cut down to its part."""
        return cut([each for each in manual if each.key in self.source_headings], self.source_parts)

    def excerpt(self, manual: Excerpt) -> Excerpt:
        return manual.but(sections=tuple(self.own(manual.sections)))


class StoredQuestion(Question):
    # Kept from one revision to the next, so that a learner's "seen" carries over.
    id: UUID


class LessonKey(Value):
    """The part of a brief that says what a lesson teaches."""

    revision_id: UUID
    pack_hash: str


class Revision(NodeText):
    id: UUID
    node_id: UUID
    number: int = 1
    # Of the source's text; empty when the node has none.
    source_hash: str = ""
    preparation: Preparation = "review_required"
    preparation_id: UUID | None = None
    origin: Writer | None = None
    proof: Proof = "check"
    pack: Pack = Pack()
    questions: tuple[StoredQuestion, ...] = ()
    warnings: tuple[Notice, ...] = ()
    reviewed_by: UUID | None = None
    reviewed_at: datetime | None = None
    published_at: datetime | None = None
    # Those of an earlier revision, where this one only cites a newer manual for the same words.
    inherited_lessons: LessonKey | None = None

    @property
    def lessons_revision_id(self) -> UUID:
        return self.inherited_lessons.revision_id if self.inherited_lessons else self.id

    @property
    def lessons(self) -> LessonKey:
        own = LessonKey(revision_id=self.id, pack_hash=self.pack.digest())
        return self.inherited_lessons or own

    @property
    def critical(self) -> bool:
        return self.criticality == "critical"

    @property
    def audience(self) -> TopicAudience:
        needed = self.criticality in NEEDED
        return TopicAudience(id=self.node_id, needed=needed, job_titles=self.job_titles)

    @property
    def being_prepared(self) -> bool:
        return self.preparation in ("pending", "stale")

    def question(self, question_id: UUID) -> StoredQuestion | None:
        return next((each for each in self.questions if each.id == question_id), None)

    def text(self) -> NodeText:
        return NodeText(**dict(self))

    def topic(self, language: Language, sections: Sequence[Section]) -> Topic:
        """From its sections, whole."""
        own = tuple(cut(sections, self.source_parts))
        return Topic(language=language, sections=own, **dict(self))

    def draft(self) -> "Revision":
        """Itself while it is a draft; once published, a copy that can be changed."""
        if self.published_at is None:
            return self
        return self.but(
            id=uuid4(), number=self.number + 1, published_at=None, inherited_lessons=None
        )

    def unreviewed(self) -> "Revision":
        return self.draft().but(reviewed_by=None, reviewed_at=None)


class WorkingNode(Value):
    """A node as its author sees it: with its draft, or else its published revision."""

    node: Node
    revision: Revision

    @property
    def has_draft(self) -> bool:
        return self.revision.published_at is None and not self.node.archived

    @property
    def differs_from_live(self) -> bool:
        if self.node.archived:
            return self.node.live_position is not None
        return self.has_draft or self.node != self.node.as_published()
