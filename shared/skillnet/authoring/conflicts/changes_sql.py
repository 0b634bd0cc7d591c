"""SQL on the last change to each part of a draft, and on when each admin last read it."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.authoring.conflicts.parts import Change
from skillnet.base.db.database import Tx, as_json

_VERSION = "SELECT coalesce(max(version), 0) FROM draft_changes WHERE course_id = %(course_id)s"


def version(tx: Tx, course_id: UUID) -> int:
    return int(tx.value(_VERSION, course_id=course_id))


def record(
    tx: Tx, course_id: UUID, changes: Sequence[Change], by: UUID | None, tab: UUID | None
) -> None:
    """Under the course's lock, which keeps the versions in order."""
    tx.run(
        f"""
        INSERT INTO draft_changes (course_id, part, version, changed_by, tab, change)
        SELECT %(course_id)s, key, ({_VERSION}) + 1, %(by)s, %(tab)s, value
        FROM jsonb_each(%(changes)s)
        ON CONFLICT (org_id, course_id, part) DO UPDATE
        SET version = excluded.version, changed_by = excluded.changed_by, tab = excluded.tab,
            change = excluded.change
        """,
        course_id=course_id,
        changes=as_json({change.key: change for change in changes}),
        by=by,
        tab=tab,
    )


def since(
    tx: Tx, course_id: UUID, seen: int, but_by: UUID | None = None, but_in: UUID | None = None
) -> list[Change]:
    """Without the changes of one person, or those of one browser tab."""
    found = tx.values(
        """
        SELECT c.change || jsonb_build_object('by_name', u.full_name)
        FROM draft_changes c LEFT JOIN users u ON u.id = c.changed_by
        WHERE c.course_id = %(course_id)s AND c.version > %(seen)s
          AND (c.changed_by = %(by)s OR c.tab = %(tab)s) IS NOT TRUE
        ORDER BY c.version DESC, c.part
        """,
        course_id=course_id,
        seen=seen,
        by=but_by,
        tab=but_in,
    )
    return [Change.model_validate(change) for change in found]


def note_reading(tx: Tx, course_id: UUID, user_id: UUID, view: str, seen: int) -> None:
    tx.run(
        """
        INSERT INTO draft_readings (course_id, user_id, view, version)
        VALUES (%(course_id)s, %(user_id)s, %(view)s, %(seen)s)
        ON CONFLICT (org_id, course_id, user_id, view) DO UPDATE SET version = excluded.version
        WHERE draft_readings.version < excluded.version
        """,
        course_id=course_id,
        user_id=user_id,
        view=view,
        seen=seen,
    )


def last_reading(tx: Tx, course_id: UUID, user_id: UUID, views: Sequence[str]) -> int | None:
    seen: int | None = tx.value(
        """
        SELECT max(version) FROM draft_readings
        WHERE course_id = %(course_id)s AND user_id = %(user_id)s AND view = ANY (%(views)s)
        """,
        course_id=course_id,
        user_id=user_id,
        views=views,
    )
    return seen
