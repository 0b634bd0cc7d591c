"""Taking the draft of a course's topics back: to what is live, or to before an update began."""

from uuid import UUID

from skillnet.authoring import course_draft, outline_history
from skillnet.authoring.accounting.ledger import Ledger
from skillnet.authoring.conflicts import checks, parts
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.unpublished import Unpublished
from skillnet.authoring.updates.staging import Staging
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict
from skillnet.base.platform import Platform
from skillnet.courses import audit, courses, manual_updates, rule_accounts, topics
from skillnet.courses.manual_updates import Update
from skillnet.documents import library
from skillnet.records import skills


def discard_topic_changes(platform: Platform, tx: Tx, admin: Author, course_id: UUID) -> None:
    """All of them, and an open update of the manual with them."""
    drafted = course_draft.open_topics(tx, course_id)
    draft = Unpublished(tx, courses.require(tx, course_id))
    if not draft.topics_were_published:
        raise Conflict("never_published", "The topics have not been published yet.")
    if not draft.topics_changed:
        return
    with checks.editing(tx, course_id, admin, parts.of_topics):
        if draft.update:
            _end(platform, tx, admin, draft.update)
        for each in draft.nodes:
            if each.node.live_revision_id:
                topics.save_node(tx, each.node.as_published())
                topics.delete_draft(tx, each.node.id)
        course_draft.remove(tx, [each for each in draft.nodes if not each.node.live_revision_id])
        rule_accounts.set_left_out(tx, course_id, draft.ledger.live_decisions)
        courses.save_drafted(tx, draft.course.but(schema_version=drafted.schema_version + 1))
    outline_history.remember(tx, course_id)
    audit.record(tx, admin, "topic_changes_discarded", course_id)


def discard_update(platform: Platform, tx: Tx, admin: Author, course_id: UUID) -> None:
    """The outline, and each topic that was moved to the new manual, are as when it began."""
    course = courses.as_drafted(tx, courses.require(tx, course_id, lock=True))
    update = manual_updates.open_for(tx, course_id)
    assert update is not None
    staging = Staging(platform, tx, course, update, admin.id)
    with checks.editing(tx, course.id, admin, parts.of_topics):
        now = {each.node.id: each for each in topics.working(tx, course.id)}
        earlier = staging.earlier
        added = []
        for node_id, each in (earlier | now).items():
            if node_id not in earlier and not each.node.live_revision_id:
                added.append(each)
                continue
            node = earlier[node_id].node if node_id in earlier else each.node.as_published()
            if node.skill_id:
                skills.provide_for_node(tx, node.skill_id, each.revision.title)
            topics.save_node(tx, node)
            if node_id not in now or update.has_moved(each.revision):
                staging.put_back(each)
        course_draft.remove(tx, added)
        course_draft.renumber(tx, course.id)
        _end(platform, tx, admin, update)
        # What was left out of the new manual alone goes with it.
        standing = {it.id: it.decision for it in Ledger.of(tx, course.id).entries if it.decision}
        rule_accounts.set_left_out(tx, course.id, list(standing.values()))


def _end(platform: Platform, tx: Tx, admin: Author, update: Update) -> None:
    manual_updates.end(tx, update.id, "discarded", platform.now())
    filename = library.require(tx, update.new_document_id).filename
    audit.record(tx, admin, "manual_update_discarded", update.course_id, filename=filename)
