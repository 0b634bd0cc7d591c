"""SQL on the refreshers that a person was dealt."""

from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx, as_json
from skillnet.learning.refreshers.refresher import Refresher


def lock(tx: Tx, user_id: UUID) -> None:
    """Their enrollments: another tab, a renewal, a publication and an erasure wait for those."""
    sql = "SELECT FROM enrollments WHERE user_id = %(id)s ORDER BY id FOR NO KEY UPDATE"
    tx.run(sql, id=user_id)


def find(tx: Tx, user_id: UUID, refresher_id: UUID) -> Refresher | None:
    sql = "SELECT * FROM refreshers WHERE (user_id, id) = (%(user_id)s, %(id)s)"
    return tx.first(Refresher, sql, user_id=user_id, id=refresher_id)


def in_hand(tx: Tx, user_id: UUID) -> Refresher | None:
    sql = "SELECT * FROM refreshers WHERE user_id = %(user_id)s AND passed IS NULL"
    return tx.first(Refresher, sql, user_id=user_id)


def on_subject(tx: Tx, user_id: UUID, subject_id: UUID) -> list[Refresher]:
    """Oldest first."""
    return tx.all(
        Refresher,
        """
        SELECT * FROM refreshers WHERE (user_id, subject_id) = (%(user_id)s, %(subject_id)s)
        ORDER BY dealt_at
        """,
        user_id=user_id,
        subject_id=subject_id,
    )


def deal(tx: Tx, user_id: UUID, refresher: Refresher, now: datetime) -> None:
    """In place of any that is still in hand."""
    tx.run("DELETE FROM refreshers WHERE user_id = %(id)s AND passed IS NULL", id=user_id)
    tx.run(
        """
        INSERT INTO refreshers (id, user_id, course_id, rule_key, subject_id, revision_id, wordings,
                                question_id, fact_id, item, statements, dealt_at)
        VALUES (%(id)s, %(user_id)s, %(course_id)s, %(rule_key)s, %(subject_id)s, %(revision_id)s,
                %(wordings)s, %(question_id)s, %(fact_id)s, %(item)s, %(statements)s, %(now)s)
        """,
        **dict(refresher) | {"statements": as_json(refresher.statements)},
        user_id=user_id,
        now=now,
    )


def set_translation(tx: Tx, refresher: Refresher) -> None:
    sql = "UPDATE refreshers SET translation = %(translation)s WHERE id = %(id)s"
    tx.run(sql, id=refresher.id, translation=refresher.translation)


def close(tx: Tx, refresher: Refresher, now: datetime) -> None:
    tx.run(
        """
        UPDATE refreshers SET passed = %(passed)s, misjudged = %(misjudged)s,
                              answer_digest = %(answer_digest)s, answered_at = %(now)s
        WHERE id = %(id)s
        """,
        **dict(refresher),
        now=now,
    )
