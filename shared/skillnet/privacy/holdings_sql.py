"""SQL that reads and erases a person's rows. Names and conditions come from the list in code."""

from typing import Any
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.privacy.holdings import Erased, Kept, Personal


def rows(tx: Tx, holding: Personal, user_id: UUID) -> list[dict[str, Any]]:
    without = "".join(f" #- '{{{path}}}'" for path in ("org_id", *holding.withheld))
    sql = f"SELECT to_jsonb(t){without} FROM {holding.table} t WHERE {holding.whose} ORDER BY 1"
    return tx.values(sql, user_id=user_id)


def titles(tx: Tx, user_id: UUID) -> dict[str, str]:
    """By id: the person's courses, and the nodes of those that were ever published."""
    found = tx.value(
        """
        WITH own AS (SELECT course_id FROM enrollments WHERE user_id = %(user_id)s)
        SELECT jsonb_object_agg(id, title) FROM (
            SELECT id, title FROM courses WHERE id IN (TABLE own)
            UNION ALL
            SELECT n.id, v.title FROM nodes n JOIN revisions v ON v.id = n.live_revision_id
            WHERE n.course_id IN (TABLE own)
        ) AS named
        """,
        user_id=user_id,
    )
    return dict(found or {})


def wait_for_answers(tx: Tx, user_id: UUID) -> None:
    """Takes the locks that a learner's own writes take, so that none of them is erased by half."""
    tx.run(
        "SELECT FROM enrollments WHERE user_id = %(user_id)s ORDER BY id FOR NO KEY UPDATE",
        user_id=user_id,
    )


def erase(tx: Tx, holding: Personal, user_id: UUID) -> None:
    match holding:
        case Erased(table, whose):
            tx.run(f"DELETE FROM {table} WHERE {whose}", user_id=user_id)
        case Kept(table, whose, cleared=cleared) if cleared:
            tx.run(f"UPDATE {table} SET {cleared} WHERE {whose}", user_id=user_id)


def forget_comments_in_revocations(tx: Tx, user_id: UUID) -> None:
    """After the marks have lost their remarks. Revocations of schema 0018 hold a copy."""
    tx.run("SELECT forget_comments_in_revocations(%(id)s)", id=user_id)


def hold_people(tx: Tx, *user_ids: UUID) -> int:
    """How many of them exist. They go on existing until the transaction ends."""
    sql = "SELECT FROM users WHERE id = ANY (%(ids)s) ORDER BY id FOR NO KEY UPDATE"
    return tx.run(sql, ids=user_ids)


def delete_person(tx: Tx, user_id: UUID) -> None:
    """Foreign keys take the account and the training record with them."""
    tx.run("DELETE FROM users WHERE id = %(id)s", id=user_id)
    tx.run("SELECT forget_in_audit_log(%(id)s)", id=user_id)
