"""Refusing a write that rests on a part of the draft which has changed since it was read.

A request may say which version it saw. One that does not is held to what its sender last read.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import get_args
from uuid import UUID

from skillnet.authoring.conflicts import changes_sql, parts
from skillnet.authoring.conflicts.changes_sql import version
from skillnet.authoring.conflicts.parts import LESSON_KINDS, Change, Kind, Part
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict
from skillnet.people.actor import Actor

__all__ = ["version"]

# What an admin reads. A topic's questions are a third kind of view, named by the topic's id.
OUTLINE, LESSONS = "outline", "lessons"

_MOST_LISTED = 30

Reader = Callable[[Tx, UUID], list[Part]]


class Author(Actor):
    """An admin who writes to a draft."""

    # The `draft_version` of the reply that the request rests on.
    seen: int | None = None
    # Any id that a client keeps to. Its own changes since `seen` are then no conflict.
    tab: UUID | None = None


def note_reading(tx: Tx, course_id: UUID, admin: Actor, view: str | UUID) -> int:
    """Before the content is read, so that the version is never newer than what is shown."""
    seen = version(tx, course_id)
    changes_sql.note_reading(tx, course_id, admin.id, str(view), seen)
    return seen


@contextmanager
def recording(
    tx: Tx, course_id: UUID, by: Author | UUID | None, read: Reader
) -> Iterator[list[Change]]:
    """Notes what the block changes, and afterwards holds that in the list."""
    before, made = read(tx, course_id), list[Change]()
    yield made
    made += parts.changes_between(before, read(tx, course_id))
    user_id, tab = (by.id, by.tab) if isinstance(by, Author) else (by, None)
    changes_sql.record(tx, course_id, made, user_id, tab)


@contextmanager
def editing(
    tx: Tx, course_id: UUID, admin: Author, read: Reader, view: str | UUID = OUTLINE
) -> Iterator[None]:
    """Undoes the block if it overwrites a change that the admin has not seen."""
    unseen, latest = _unseen(tx, course_id, admin, [view]), version(tx, course_id)
    with recording(tx, course_id, admin, read) as made:
        yield
    keys = {change.key for change in made}
    if overwritten := [change for change in unseen if change.key in keys]:
        raise _conflict(overwritten, latest)


def before_editing_in_topic(
    tx: Tx, course_id: UUID, admin: Author, node_id: UUID, part_id: UUID | str | None
) -> None:
    """A question or a fact that someone removed is a conflict, rather than simply missing."""

    def matters(change: Change) -> bool:
        return change.node_id == node_id and (change.kind == "rewrite" or change.id == str(part_id))

    _refuse(tx, course_id, admin, [node_id], matters)


def before_judging_topic(tx: Tx, course_id: UUID, admin: Author, node_id: UUID) -> None:
    """Approving it or having it rewritten rests on all of it, but for its place in the outline."""

    def matters(change: Change) -> bool:
        return change.node_id == node_id and change.kind != "place"

    _refuse(tx, course_id, admin, [OUTLINE, node_id], matters)


def before_replacing_topics(tx: Tx, course_id: UUID, admin: Author) -> None:
    _refuse(tx, course_id, admin, [OUTLINE], lambda change: change.kind not in LESSON_KINDS)


def before_publishing_topics(tx: Tx, course_id: UUID, admin: Author) -> None:
    """A program may rely on a colleague's approval, which covers all but a topic's place."""
    if admin.seen is None:
        _refuse(tx, course_id, admin, [OUTLINE], lambda change: change.kind == "place")
    else:
        before_replacing_topics(tx, course_id, admin)


def before_judging_lessons(tx: Tx, course_id: UUID, admin: Author) -> None:
    """Publishing them, which is their only approval, or having them all rewritten."""
    _refuse(tx, course_id, admin, [LESSONS], lambda change: change.kind in LESSON_KINDS)


def outdated_copy(tx: Tx, course_id: UUID, admin: Author, view: str, code: str) -> Conflict:
    """For a request whose body names another version of the whole outline, or of all lessons."""
    unseen = _unseen(tx, course_id, admin, [view])
    changes = [each for each in unseen if (each.kind in LESSON_KINDS) == (view == LESSONS)]
    return _conflict(changes, version(tx, course_id), code)


def _refuse(
    tx: Tx,
    course_id: UUID,
    admin: Author,
    views: Sequence[str | UUID],
    matters: Callable[[Change], bool],
) -> None:
    if changes := list(filter(matters, _unseen(tx, course_id, admin, views))):
        raise _conflict(changes, version(tx, course_id))


def _unseen(tx: Tx, course_id: UUID, admin: Author, views: Sequence[str | UUID]) -> list[Change]:
    if admin.seen is not None:
        return changes_sql.since(tx, course_id, admin.seen, but_in=admin.tab)
    seen = changes_sql.last_reading(tx, course_id, admin.id, [str(view) for view in views])
    return [] if seen is None else changes_sql.since(tx, course_id, seen, but_by=admin.id)


def _conflict(changes: Sequence[Change], latest: int, code: str = "draft_changed") -> Conflict:
    """A topic that came or went stands for all that it holds."""
    whole = {each.node_id for each in changes if each.kind == "topic" and each.fate != "edited"}
    shown = [each for each in changes if each.kind == "topic" or each.node_id not in whole]
    shown.sort(key=lambda change: get_args(Kind).index(change.kind))
    return Conflict(
        code,
        "Someone changed this since you read it. Read it again, then repeat the request.",
        changes=shown[:_MOST_LISTED],
        change_count=len(shown),
        draft_version=latest,
    )
