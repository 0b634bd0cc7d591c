"""The frame round every edit that an admin makes to one topic's rules and questions."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from uuid import UUID

from skillnet.authoring import course_draft
from skillnet.authoring.conflicts import checks, parts
from skillnet.authoring.conflicts.checks import Author
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.courses import audit
from skillnet.courses.content import Fact, Pack
from skillnet.courses.revisions import Revision, StoredQuestion


@contextmanager
def editing(
    platform: Platform, admin: Author, course_id: UUID, node_id: UUID, part_id: UUID | str | None
) -> Iterator[tuple[Tx, Revision]]:
    """Refused if someone else has changed `part_id`, or anything else that the block changes."""
    with platform.db.tenant(admin.org_id) as tx:
        course_draft.open_topics(tx, course_id)
        checks.before_editing_in_topic(tx, course_id, admin, node_id, part_id)
        draft = course_draft.node_of(tx, course_id, node_id).revision
        if draft.being_prepared:
            raise Conflict("preparation_running", "New questions are being written for this node.")
        read = partial(parts.of_topic, node_id=node_id)
        with checks.editing(tx, course_id, admin, read, view=node_id):
            # A failure's message no longer applies once the admin takes over.
            yield tx, draft.but(warnings=()) if draft.preparation == "failed" else draft
        audit.record(tx, admin, "node_items_edited", course_id, node_id=node_id, title=draft.title)


def question_in(draft: Revision, item_id: UUID) -> StoredQuestion:
    found = draft.question(item_id)
    if found is None:
        raise NotFound("question")
    return found


def fact_in(pack: Pack, fact_id: str) -> Fact:
    fact = pack.fact(fact_id)
    if fact is None:
        raise NotFound("fact")
    return fact
