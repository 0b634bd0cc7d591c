"""SQL on stored lessons and on who has seen them."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later, now_or_later
from skillnet.base.values import Value
from skillnet.learning.lessons.brief import Brief, Lesson, Origin

Status = Literal["pending", "generating", "ready", "fallback", "failed", "skipped"]

_HOLDS_ITS_KEY = "status IN ('pending', 'generating', 'ready') AND NOT is_preview"


class Render(Value):
    id: UUID
    node_id: UUID
    revision_id: UUID
    brief: Brief
    is_preview: bool
    status: Status
    job_id: UUID | None
    requested_by: UUID | None
    lesson: Lesson | None
    withdrawn_at: datetime | None


class Seen(Value):
    id: UUID
    cache_key: str
    brief: Brief
    status: Status
    origin: Origin
    first_seen_at: datetime
    withdrawn_at: datetime | None


@now_or_later
def get(tx: Tx, render_id: UUID | None) -> Later[Render | None]:
    return tx.ask_first(Render, "SELECT * FROM renders WHERE id = %(id)s", id=render_id)


def holding(tx: Tx, brief: Brief) -> Render | None:
    """Locked, so that a worker cannot skip it as unclaimed while the caller is claiming it."""
    return tx.first(
        Render,
        f"SELECT * FROM renders WHERE cache_key = %(key)s AND {_HOLDS_ITS_KEY} FOR SHARE",
        key=brief.digest(),
    )


def insert(tx: Tx, node_id: UUID, brief: Brief, is_preview: bool, by: UUID) -> Render | None:
    """None when someone else asked for the same brief a moment earlier."""
    return tx.first(
        Render,
        f"""
        INSERT INTO renders (node_id, revision_id, cache_key, brief, is_preview, requested_by)
        VALUES (%(node_id)s, %(revision_id)s, %(key)s, %(brief)s, %(is_preview)s, %(by)s)
        ON CONFLICT (org_id, cache_key) WHERE {_HOLDS_ITS_KEY} DO NOTHING
        RETURNING *
        """,
        node_id=node_id,
        revision_id=brief.revision_id,
        key=brief.digest(),
        brief=brief,
        is_preview=is_preview,
        by=by,
    )


def set_job(tx: Tx, render_id: UUID, job_id: UUID) -> None:
    tx.run("UPDATE renders SET job_id = %(job)s WHERE id = %(id)s", id=render_id, job=job_id)


def set_status(tx: Tx, render_id: UUID, status: Status) -> None:
    tx.run(
        "UPDATE renders SET status = %(status)s WHERE id = %(id)s AND lesson IS NULL",
        id=render_id,
        status=status,
    )


def store(tx: Tx, render_id: UUID, lesson: Lesson, catalog: str, library: str) -> None:
    tx.run(
        """
        UPDATE renders
        SET status = %(status)s, lesson = %(lesson)s, catalog_version = %(catalog)s,
            library_version = %(library)s
        WHERE id = %(id)s AND lesson IS NULL
        """,
        id=render_id,
        status="fallback" if lesson.origin == "fallback" else "ready",
        lesson=lesson,
        catalog=catalog,
        library=library,
    )


def withdraw(tx: Tx, render_id: UUID, note: str, now: datetime) -> bool:
    """It gives up its key, so that its brief is written anew. False if it was withdrawn before."""
    withdrawn = tx.run(
        """
        UPDATE renders
        SET withdrawn_at = %(now)s, withdrawal_note = %(note)s, cache_key = 'withdrawn ' || id
        WHERE id = %(id)s AND withdrawn_at IS NULL
        """,
        id=render_id,
        note=note,
        now=now,
    )
    return withdrawn > 0


def withdrawn_programs(tx: Tx, node_id: UUID) -> list[str]:
    return tx.values(
        """
        SELECT lesson ->> 'program' FROM renders
        WHERE node_id = %(id)s AND withdrawn_at IS NOT NULL
        """,
        id=node_id,
    )


def note_view(tx: Tx, user_id: UUID, render: Render, now: datetime) -> None:
    tx.send(
        """
        INSERT INTO render_views (user_id, node_id, render_id, first_seen_at)
        VALUES (%(user_id)s, %(node_id)s, %(render_id)s, %(now)s) ON CONFLICT DO NOTHING
        """,
        user_id=user_id,
        node_id=render.node_id,
        render_id=render.id,
        now=now,
    )


def seen(tx: Tx, user_id: UUID, node_id: UUID, render_id: UUID | None = None) -> list[Seen]:
    """Latest first: all of a node's, or just one."""
    return tx.all(
        Seen,
        """
        SELECT r.id, r.cache_key, r.status, r.lesson ->> 'origin' AS origin, v.first_seen_at,
               r.withdrawn_at, r.brief
        FROM render_views v JOIN renders r ON r.id = v.render_id
        WHERE v.user_id = %(user_id)s AND v.node_id = %(node_id)s
          AND (%(render_id)s::uuid IS NULL OR r.id = %(render_id)s)
        ORDER BY v.first_seen_at DESC
        """,
        user_id=user_id,
        node_id=node_id,
        render_id=render_id,
    )


def seen_with_question(tx: Tx, user_id: UUID, node_id: UUID, item_id: str) -> Render | None:
    return tx.first(
        Render,
        """
        SELECT r.* FROM render_views v JOIN renders r ON r.id = v.render_id
        WHERE v.user_id = %(user_id)s AND v.node_id = %(node_id)s
          AND r.lesson -> 'questions' ? %(item_id)s AND r.withdrawn_at IS NULL
        """,
        user_id=user_id,
        node_id=node_id,
        item_id=item_id,
    )
