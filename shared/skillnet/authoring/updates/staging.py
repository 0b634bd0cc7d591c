"""Moving each topic whose text changed to the new manual, in the draft, and no other."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from uuid import UUID

from skillnet.authoring import course_draft, preparation
from skillnet.authoring.updates.carrying import keeping
from skillnet.authoring.updates.carrying.following import Following
from skillnet.authoring.updates.carrying.traces import Traces
from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.courses import manual_updates, topics
from skillnet.courses.course import Course
from skillnet.courses.manual_updates import Update
from skillnet.courses.revisions import NodeText, Revision, WorkingNode
from skillnet.documents import library
from skillnet.documents.parts import cut, joined
from skillnet.documents.sections import Excerpt


@dataclass(frozen=True)
class Staging:
    """One open update, under its course's lock."""

    platform: Platform
    tx: Tx
    course: Course
    update: Update
    by: UUID | None
    _followed: dict[str, Following] = field(default_factory=dict)

    @cached_property
    def manual(self) -> Excerpt:
        return library.excerpt(self.tx, self.update.new_document_id)

    @cached_property
    def earlier(self) -> dict[UUID, WorkingNode]:
        return {each.node.id: each for each in self.update.earlier_changes}

    def on_old_manual(self, each: WorkingNode) -> Revision | None:
        """The topic before the update moved it, edits included. None if the update made it."""
        was = self.earlier.get(each.node.id)
        if self.update.leaves_behind(each.revision):
            found: Revision | None = each.revision
        elif was and was.has_draft:
            found = was.revision.but(id=each.revision.id, number=each.revision.number)
        else:
            found = course_draft.published(self.tx, each)
        return found if found and self.update.leaves_behind(found) else None

    def follow(self, each: WorkingNode) -> None:
        if base := self.on_old_manual(each):
            self.stage(each, self.update.comparison.follow(base.source_headings))

    def stage(self, each: WorkingNode, keys: Collection[str]) -> None:
        """Work on a draft is kept, approval included, for as long as its text stays the same."""
        draft, base = each.revision, self.on_old_manual(each)
        new_id = self.update.new_document_id
        text = self._moved(
            draft if base is None or draft.source_document_id == new_id else base, keys
        )
        source = text.excerpt(self.manual)
        if base is None:
            draft = draft.draft().but(**dict(text))
            self._save(
                preparation.follow_source(
                    self.platform, self.tx, self.course, draft, source.sections, self.by
                )
            )
            return
        traces, moved = self._traces(base, source), draft is not base
        if not traces.edits and set(keys) == self.update.comparison.follow(base.source_headings):
            if moved:
                self.put_back(each)
            return
        if moved and not draft.being_prepared and not self._traces(draft, source).edits:
            self._save(keeping.cited_anew(draft, text, source.sections))
            return
        if each.has_draft and not moved:
            self._set_aside(each)
        topics.delete_draft(self.tx, each.node.id)
        # A summary that was written for an upload since replaced may be wrong for this one.
        if draft.source_document_id == new_id:
            base = base.draft().but(**dict(draft.text()))
        draft = keeping.pruned(base, text, source.sections, traces)
        if draft.source_hash and (traces.new_passages or draft.preparation != "ready"):
            draft = self._prepared(draft, only_changes=True)
        self._save(draft)

    def put_back(self, each: WorkingNode) -> None:
        topics.delete_draft(self.tx, each.node.id)
        was = self.earlier.get(each.node.id)
        if was and was.has_draft:
            draft = was.revision.but(number=each.revision.number)
            # The job that it waited for has found it gone.
            self._save(self._prepared(draft) if draft.being_prepared else draft)

    def cite_new_manual(self) -> None:
        """An untouched topic gets a new revision too, as evidence points at the one that it has."""
        for each in course_draft.active_nodes(self.tx, self.course.id):
            if self.update.leaves_behind(each.revision):
                text = self._moved(each.revision, self.update.keys_of(each.revision))
                draft = keeping.cited_anew(each.revision, text, text.own(self.manual.sections))
                inherited = None if each.has_draft else each.revision.lessons
                self._save(draft.but(inherited_lessons=inherited))

    def _moved(self, revision: Revision, keys: Collection[str]) -> NodeText:
        """Its text, drawing on these sections of the new manual."""
        parts = revision.source_parts
        if self.update.leaves_behind(revision):
            divided = {part.section for part in parts}
            whole = self.update.comparison.follow([*set(revision.source_headings) - divided])
            followed = (now for it in parts for now in self._following(it.section).parts(it))
            parts = joined(part for part in followed if part.section not in whole)
        elif revision.source_document_id != self.update.new_document_id:
            parts = ()
        kept = cut(self.manual.only(keys).sections, parts)
        shorter = {it.key for it in kept if it not in self.manual.sections}
        return revision.text().but(
            source_document_id=self.update.new_document_id,
            source_headings=tuple(section.key for section in kept),
            source_parts=tuple(part for part in parts if part.section in shorter),
        )

    def _following(self, old_key: str) -> Following:
        if old_key not in self._followed:
            (old,) = library.sections(self.tx, self.update.old_document_id, [old_key])
            new = self.manual.only(self.update.comparison.follow([old_key])).sections
            self._followed[old_key] = Following(old, new, self.course.language)
        return self._followed[old_key]

    def _set_aside(self, each: WorkingNode) -> None:
        was = self.earlier.get(each.node.id)
        node = each.node.as_published() if each.node.live_revision_id else each.node
        self.earlier[each.node.id] = each.but(node=was.node if was else node)
        manual_updates.set_earlier_changes(self.tx, self.update.id, list(self.earlier.values()))

    def _prepared(self, draft: Revision, only_changes: bool = False) -> Revision:
        task = preparation.PreparationTask(
            course_id=self.course.id,
            node_id=draft.node_id,
            source_only=self.course.source_only,
            only_changes=only_changes,
        )
        return preparation.queue(self.platform, self.tx, draft, task, self.by)

    def _traces(self, revision: Revision, source: Excerpt) -> Traces:
        return Traces(course_draft.excerpt_of(self.tx, revision), source, self.course.language)

    def _save(self, draft: Revision) -> None:
        topics.save_draft(self.tx, draft)
