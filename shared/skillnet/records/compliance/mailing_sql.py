"""SQL on which reminders have been mailed, and to whom the rest should go."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Language, Value
from skillnet.records.compliance.mail_stops_sql import IN_FORCE
from skillnet.records.compliance.reminders_sql import REMINDERS, Reminder, moment

# Longer than one letter can take, and over before the next run.
CLAIM = timedelta(minutes=5)


class Unmailed(Reminder):
    user_id: UUID


class Correspondent(Value):
    id: UUID
    full_name: str
    # None while it is stopped, too.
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


def claim(tx: Tx, user_ids: Sequence[UUID], letter_id: UUID, now: datetime) -> list[Unmailed]:
    """Those of these people's reminders that no other run has mailed, or is mailing."""
    return tx.all(
        Unmailed,
        f"""
        WITH waiting AS (
            SELECT * FROM ({REMINDERS}) r
            WHERE user_id = ANY (%(ids)s) AND NOT mailed AND NOT dismissed
        ), claimed AS (
            INSERT INTO reminder_marks AS m (enrollment_id, occasion, letter_id, claimed_at)
            SELECT enrollment_id, occasion, %(letter_id)s, %(now)s FROM waiting
            ORDER BY enrollment_id
            ON CONFLICT ON CONSTRAINT one_mark_per_occasion
            DO UPDATE SET letter_id = %(letter_id)s, claimed_at = %(now)s
            WHERE (m.claimed_at IS NULL OR m.claimed_at < %(lapsed)s)
              AND (m.mailed_at IS NULL OR m.mailed_at <
                   (SELECT nudged_at FROM nudges WHERE enrollment_id = m.enrollment_id))
            RETURNING enrollment_id
        )
        SELECT * FROM waiting JOIN claimed USING (enrollment_id)
        """,
        ids=user_ids,
        letter_id=letter_id,
        lapsed=now - CLAIM,
        **moment(tx, now),
    )


def mark_mailed(tx: Tx, letter_id: UUID) -> None:
    """As of the claim: a nudge that came since is not in the letter."""
    tx.run(
        "UPDATE reminder_marks SET mailed_at = claimed_at, claimed_at = NULL"
        " WHERE letter_id = %(id)s",
        id=letter_id,
    )


def unmail(tx: Tx, letter_id: UUID) -> None:
    """The letter did not arrive, so its reminders wait for another."""
    tx.run(
        "UPDATE reminder_marks SET mailed_at = NULL, claimed_at = NULL, letter_id = NULL"
        " WHERE letter_id = %(id)s",
        id=letter_id,
    )


def correspondents(tx: Tx, now: datetime) -> list[Correspondent]:
    """Everyone who has not left."""
    return tx.all(
        Correspondent,
        f"""
        SELECT id, full_name, language, manager_id,
               CASE WHEN id NOT IN (SELECT user_id FROM ({IN_FORCE}) s) THEN email END AS email
        FROM users WHERE active
        """,
        now=now,
    )


def address_of(tx: Tx, user_id: UUID) -> str | None:
    address: str | None = tx.value("SELECT email FROM users WHERE id = %(id)s", id=user_id)
    return address


def admin_ids(tx: Tx) -> list[UUID]:
    """The longest-standing first."""
    return tx.values("SELECT id FROM users WHERE role = 'admin' AND active ORDER BY created_at, id")


def organization_name(tx: Tx) -> str:
    return str(tx.value("SELECT name FROM organizations"))
