"""SQL on which reminders have been mailed, and to whom the rest should go."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Language, Value
from skillnet.records.compliance.reminders_sql import REMINDERS, Reminder, moment


class Unmailed(Reminder):
    user_id: UUID
    occasion: str


class Correspondent(Value):
    id: UUID
    full_name: str
    email: str | None
    language: Language | None
    manager_id: UUID | None


def people_to_mail(tx: Tx, now: datetime) -> list[UUID]:
    """What someone has dismissed in the app, they have seen."""
    return tx.values(
        f"""
        SELECT DISTINCT r.user_id FROM ({REMINDERS}) r JOIN users u ON u.id = r.user_id
        WHERE u.active AND NOT r.mailed AND NOT r.dismissed
        """,
        **moment(tx, now),
    )


def claim(tx: Tx, user_ids: Sequence[UUID], now: datetime) -> list[Unmailed]:
    """Marks these people's reminders as mailed, and returns those that no other run had taken."""
    return tx.all(
        Unmailed,
        f"""
        WITH waiting AS (
            SELECT * FROM ({REMINDERS}) r
            WHERE user_id = ANY (%(ids)s) AND NOT mailed AND NOT dismissed
        ), claimed AS (
            INSERT INTO reminder_marks AS m (enrollment_id, occasion, mailed_at)
            SELECT enrollment_id, occasion, %(now)s FROM waiting ORDER BY enrollment_id
            ON CONFLICT ON CONSTRAINT one_mark_per_occasion DO UPDATE SET mailed_at = %(now)s
            WHERE m.mailed_at IS NULL
               OR m.mailed_at < (SELECT nudged_at FROM nudges WHERE enrollment_id = m.enrollment_id)
            RETURNING enrollment_id
        )
        SELECT * FROM waiting JOIN claimed USING (enrollment_id)
        """,
        ids=user_ids,
        **moment(tx, now),
    )


def release(tx: Tx, reminders: Sequence[Unmailed]) -> None:
    tx.run(
        """
        UPDATE reminder_marks SET mailed_at = NULL
        WHERE (enrollment_id, occasion) IN
              (SELECT * FROM unnest(%(ids)s::uuid[], %(occasions)s::text[]))
        """,
        ids=[reminder.enrollment_id for reminder in reminders],
        occasions=[reminder.occasion for reminder in reminders],
    )


def correspondents(tx: Tx) -> list[Correspondent]:
    """Everyone who has not left."""
    return tx.all(
        Correspondent, "SELECT id, full_name, email, language, manager_id FROM users WHERE active"
    )


def admin_ids(tx: Tx) -> list[UUID]:
    """The longest-standing first."""
    return tx.values("SELECT id FROM users WHERE role = 'admin' AND active ORDER BY created_at, id")


def organization_name(tx: Tx) -> str:
    return str(tx.value("SELECT name FROM organizations"))
