"""Changing one question of a live topic at once, with nothing else of the draft."""

from functools import partial
from uuid import UUID

from skillnet.authoring import course_draft, revising
from skillnet.authoring.conflicts import checks, parts
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.quotas import fits_slot
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict
from skillnet.base.platform import Platform
from skillnet.courses import manual_updates, pictures, topics
from skillnet.courses.revisions import Revision, StoredQuestion, WorkingNode
from skillnet.learning.adaptive import amends
from skillnet.records import enrollments


def still_asking(tx: Tx, each: WorkingNode, question: StoredQuestion) -> Revision | None:
    """The topic's live revision, if learners are still asked these words with this key."""
    live = course_draft.published(tx, each)
    if live is None or each.node.live_position is None or live.proof == "confirm":
        return None
    return live if _holds(live, question) else None


def mend(
    platform: Platform,
    tx: Tx,
    admin: Author,
    each: WorkingNode,
    faulty: StoredQuestion,
    successor: StoredQuestion | None,
) -> int:
    """Under the course's lock. With no successor it is void. How many learners got a miss back."""
    course_id, node_id = each.node.course_id, each.node.id
    enrollments.lock_all(tx, course_id)
    with checks.recording(tx, course_id, admin, partial(parts.of_topic, node_id=node_id)):
        if live := still_asking(tx, each, faulty):
            _publish(platform, tx, admin, live, mended(live, faulty, successor))
            pictures.hold_published(tx, course_id)
        _carry_into_drafts(tx, course_id, node_id, faulty, successor)
    return amends.make(tx, [node_id], voided=None if successor else faulty)


def mended(
    revision: Revision, faulty: StoredQuestion, successor: StoredQuestion | None
) -> Revision:
    """It may be left with too few questions. One of the check steps into a gap in the pre-test."""
    gone = next(each for each in revision.questions if each.id == faulty.id)
    if successor:
        # Its rule and its place are this revision's, which a draft may have changed.
        slot = None if successor.is_statement else gone.slot
        successor = successor.but(fact_id=gone.fact_id, slot=slot)
        questions = [successor if each is gone else each for each in revision.questions]
        return revising.with_material(revision, revision.pack, questions)
    rest = [each for each in revision.questions if each is not gone]
    with_stand_in = [
        [each.but(slot=gone.slot) if each is stand_in else each for each in rest]
        for stand_in in rest
        if gone.slot and not stand_in.slot
        if fits_slot(stand_in.item, gone.slot, revision.criticality)
    ]
    drafts = [revising.with_material(revision, revision.pack, it) for it in (*with_stand_in, rest)]
    return next((draft for draft in drafts if draft.preparation == "ready"), drafts[-1])


def _holds(revision: Revision, question: StoredQuestion) -> bool:
    held = revision.question(question.id)
    return held is not None and held.item == question.item


def _publish(platform: Platform, tx: Tx, admin: Author, live: Revision, new: Revision) -> None:
    if new.preparation != "ready":
        raise Conflict(
            "too_few_left",
            "The topic would be left with too little to ask. Replace this one with another of its "
            "kind, and a statement with one that has the same key.",
            errors=revising.shortfalls_of(new),
        )
    # The other questions have been approved, and this admin approves the change.
    new = new.but(reviewed_by=admin.id, reviewed_at=platform.now())
    if new.pack == live.pack:
        new = new.but(inherited_lessons=live.lessons)
    topics.publish_alone(tx, new, platform.now())


def _carry_into_drafts(
    tx: Tx, course_id: UUID, node_id: UUID, faulty: StoredQuestion, successor: StoredQuestion | None
) -> None:
    """Or the next publication would ask it again. A draft that has corrected it keeps its own."""

    def carried(each: WorkingNode) -> WorkingNode:
        draft = each.revision
        if draft.published_at or not _holds(draft, faulty):
            return each
        new = mended(draft, faulty, successor)
        if draft.being_prepared:
            return each.but(revision=draft.but(questions=new.questions))
        if new.preparation == "ready":
            new = new.but(reviewed_by=draft.reviewed_by, reviewed_at=draft.reviewed_at)
        return each.but(revision=new)

    each = course_draft.node_of(tx, course_id, node_id)
    if (after := carried(each)) is not each:
        topics.save_draft(tx, after.revision)
    if update := manual_updates.open_for(tx, course_id):
        manual_updates.set_earlier_changes(tx, update.id, [*map(carried, update.earlier_changes)])
