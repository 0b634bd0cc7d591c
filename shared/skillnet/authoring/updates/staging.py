"""Giving a draft on the new manual to each node whose text changed, and to no other."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from skillnet.authoring import preparation, workbench
from skillnet.authoring.updates.carrying import keeping
from skillnet.authoring.updates.carrying.traces import Traces
from skillnet.authoring.updates.updates_sql import Update
from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.courses import topics
from skillnet.courses.course import Course
from skillnet.courses.revisions import Revision, WorkingNode
from skillnet.documents import library
from skillnet.documents.sections import Excerpt
from skillnet.learning.adaptive.retraining import excerpt_of
from skillnet.records import skills


@dataclass(frozen=True)
class Staging:
    """One open update, under its course's lock."""

    platform: Platform
    tx: Tx
    course: Course
    update: Update
    by: UUID

    @cached_property
    def manual(self) -> Excerpt:
        return library.excerpt(self.tx, self.update.new_document_id)

    def keys_of(self, each: WorkingNode) -> set[str]:
        """The node's sections in the new manual."""
        if workbench.has_draft(each):
            return set(each.revision.source_headings)
        return self.update.comparison.follow(each.revision.source_headings)

    def stage(self, each: WorkingNode, live: Revision, keys: Collection[str]) -> None:
        """Work on a draft is kept, approval included, for as long as its text stays the same."""
        source, draft = self.manual.only(keys), each.revision
        traces = self._traces(live, source)
        if not traces.edits and set(keys) == self.update.comparison.follow(live.source_headings):
            topics.delete_draft(self.tx, live.node_id)
            return
        if draft is not live and not draft.being_prepared and not self._traces(draft, source).edits:
            self._save(keeping.cited_anew(draft, self.update.new_document_id, source.sections))
            return
        topics.delete_draft(self.tx, live.node_id)
        # A summary that was written for an upload since replaced may be wrong for this one.
        own_text = draft.source_document_id == self.update.new_document_id
        base = live.draft().but(**dict(draft.text())) if own_text else live
        draft = keeping.pruned(base, self.update.new_document_id, source.sections, traces)
        if draft.source_hash and (traces.new_passages or draft.preparation != "ready"):
            order = preparation.PreparationTask(
                course_id=self.course.id,
                node_id=draft.node_id,
                source_only=self.course.source_only,
                only_changes=True,
            )
            draft = preparation.queue(self.platform, self.tx, draft, order, self.by)
        self._save(draft)

    def stage_new(self, draft: Revision, keys: Collection[str]) -> None:
        sections = self.manual.only(keys).sections
        draft = draft.but(source_headings=tuple(section.key for section in sections))
        self._save(
            preparation.follow_source(self.platform, self.tx, self.course, draft, sections, self.by)
        )

    def _traces(self, revision: Revision, source: Excerpt) -> Traces:
        return Traces(excerpt_of(self.tx, revision), source, self.course.language)

    def _save(self, draft: Revision) -> None:
        topics.save_draft(self.tx, draft)


def concerned(tx: Tx, update: Update) -> list[WorkingNode]:
    """A course's nodes may draw on other manuals too, which the update leaves alone."""
    return [
        each
        for each in workbench.active_nodes(tx, update.course_id)
        if workbench.has_draft(each) or each.revision.source_document_id == update.old_document_id
    ]


def unstage(tx: Tx, each: WorkingNode) -> None:
    if each.node.live_revision_id:
        topics.delete_draft(tx, each.node.id)
    else:
        topics.delete(tx, [each.node.id])
        skills.delete_unused(tx, [each.node.id])
