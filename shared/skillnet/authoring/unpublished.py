"""What a course's draft would change for learners, and what stops it from being published."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from skillnet.authoring import course_draft, gate
from skillnet.authoring.accounting.ledger import Ledger
from skillnet.authoring.gate import GateError
from skillnet.authoring.updates import lessons
from skillnet.authoring.updates.carrying.traces import Traces
from skillnet.base.db.database import Tx
from skillnet.courses import courses, fixed_lessons, manual_updates, topics
from skillnet.courses.course import Course
from skillnet.courses.manual_updates import Update
from skillnet.courses.modules import Module, parts_in
from skillnet.courses.revisions import WorkingNode


@dataclass(frozen=True)
class Unpublished:
    """Read once, in one transaction."""

    tx: Tx
    # With its live settings.
    course: Course
    # What the author asks to publish.
    topics_asked: bool = False
    lessons_asked: bool = False

    @property
    def takes_topics(self) -> bool:
        """A new manual goes out with all that learners were taught from the old one."""
        return self.topics_asked or (self.update is not None and self.topics_were_published)

    @property
    def takes_lessons(self) -> bool:
        published = self.course.static_published_at is not None
        return self.lessons_asked or (self.update is not None and published)

    @cached_property
    def errors(self) -> list[GateError]:
        """The one gate, whichever route publishes."""
        errors = []
        if self.takes_topics:
            errors += gate.topic_errors(self.active, self.traces)
            if self.active and not any(each.revision.being_prepared for each in self.active):
                errors += gate.rule_errors(len(self.ledger.unaccounted))
        if self.takes_lessons:
            outdated = [move.lesson.id for move in self.lesson_moves if move.outdated]
            errors += gate.lesson_errors(self.modules, outdated)
        return errors

    @cached_property
    def drafted(self) -> Course:
        return courses.as_drafted(self.tx, self.course)

    @cached_property
    def update(self) -> Update | None:
        return manual_updates.open_for(self.tx, self.course.id)

    @cached_property
    def nodes(self) -> list[WorkingNode]:
        return topics.working(self.tx, self.course.id)

    @cached_property
    def active(self) -> list[WorkingNode]:
        return course_draft.remaining(self.nodes)

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.tx, self.course, self.nodes, self.update)

    @property
    def topics_were_published(self) -> bool:
        return any(each.node.live_revision_id for each in self.nodes)

    @property
    def topics_changed(self) -> bool:
        live, drafted = self.course, self.drafted
        return (
            self.update is not None
            or any(each.differs_from_live for each in self.nodes)
            or live.intent_density != drafted.intent_density
            or live.source_document_id != drafted.source_document_id
            or self.ledger.decisions_changed
        )

    @cached_property
    def traces(self) -> dict[UUID, Traces]:
        """For each topic that the update has moved to the new manual."""
        if self.update is None:
            return {}
        moved = (each for each in self.active if self.update.has_moved(each.revision))
        return {each.node.id: found for each in moved if (found := self.traces_of(each))}

    def traces_of(self, each: WorkingNode) -> Traces | None:
        """Since it was published; for a topic that never was, since the update moved it."""
        earlier = self.update.earlier_changes if self.update else ()
        was = course_draft.published(self.tx, each) or next(
            (it.revision for it in earlier if it.node.id == each.node.id), None
        )
        if was is None or not (was.source_document_id and each.revision.source_document_id):
            return None
        old, new = (course_draft.excerpt_of(self.tx, it) for it in (was, each.revision))
        return Traces(old, new, self.course.language)

    @cached_property
    def reworded(self) -> list[UUID]:
        """The topics whose text in the manual reads otherwise than what learners were taught."""
        changed = topics.with_changed_source(self.tx, self.course.id)
        return [
            each.node.id
            for each in self.active
            # The hash is of words alone, and an update may have changed only a picture.
            if (each.node.id in changed or each.node.id in self.traces)
            and (live := course_draft.published(self.tx, each))
            and (traces := self.traces.get(each.node.id) or self.traces_of(each))
            and traces.retrains(live.pack)
        ]

    @cached_property
    def modules(self) -> list[Module]:
        return fixed_lessons.draft(self.tx, self.course.id)

    @cached_property
    def live_modules(self) -> list[Module]:
        return fixed_lessons.published(self.tx, self.course.id)

    @cached_property
    def lesson_moves(self) -> list[lessons.Move]:
        return lessons.moves(self.tx, self.course, self.update, self.modules, self.live_modules)

    @cached_property
    def changed_lesson_parts(self) -> tuple[list[UUID], list[UUID]]:
        """Modules, lessons and exercises that differ from what is published, and those removed."""
        live = {part.id: part for part in parts_in(self.live_modules)}
        kept = {part.id: part for part in parts_in(self.modules)}
        changed = [part.id for part in kept.values() if live.get(part.id) != part]
        return changed, [part_id for part_id in live if part_id not in kept]
