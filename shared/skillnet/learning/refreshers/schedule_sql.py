"""SQL on a person's memory of each rule, and on how many refreshers they have had today."""

from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.learning.refreshers.schedule import Memory
from skillnet.people.days import TODAY, ZONE

# Of the count `k` of the person `u`. It holds until the day is over both in the zone that they
# had then and in the one that they have now, so that a change of zone begins no new day.
_STILL_COUNTS = f"(k.day_ends_at > %(now)s OR (k.answered_at AT TIME ZONE {ZONE})::date >= {TODAY})"
_ANSWERED_TODAY = f"""
    coalesce((SELECT answered FROM refresher_counts k WHERE user_id = u.id AND {_STILL_COUNTS}), 0)
"""


class _KeyedMemory(Memory):
    rule_key: str


def enabled(tx: Tx) -> bool:
    return bool(tx.value("SELECT refreshers_enabled FROM organizations"))


def memories(tx: Tx, user_id: UUID) -> dict[str, Memory]:
    found = tx.all(_KeyedMemory, "SELECT * FROM rule_memories WHERE user_id = %(id)s", id=user_id)
    return {memory.rule_key: memory for memory in found}


def remember(tx: Tx, user_id: UUID, rule_key: str, memory: Memory) -> None:
    columns = ", ".join(Memory.model_fields)
    values = ", ".join(f"%({name})s" for name in Memory.model_fields)
    tx.run(
        f"""
        INSERT INTO rule_memories (user_id, rule_key, {columns})
        VALUES (%(user_id)s, %(rule_key)s, {values})
        ON CONFLICT (org_id, user_id, rule_key) DO UPDATE SET ({columns}) = ({values})
        """,
        **dict(memory),
        user_id=user_id,
        rule_key=rule_key,
    )


def answered_today(tx: Tx, user_id: UUID, now: datetime) -> int:
    sql = f"SELECT {_ANSWERED_TODAY} FROM users u WHERE id = %(id)s"
    return int(tx.value(sql, id=user_id, now=now) or 0)


def count_answer(tx: Tx, user_id: UUID, now: datetime) -> None:
    tx.run(
        f"""
        INSERT INTO refresher_counts AS was (user_id, answered, answered_at, day_ends_at)
        SELECT u.id, {_ANSWERED_TODAY} + 1, %(now)s, ({TODAY} + 1)::timestamp AT TIME ZONE {ZONE}
        FROM users u WHERE id = %(id)s
        ON CONFLICT (org_id, user_id) DO UPDATE
        SET answered = excluded.answered, answered_at = excluded.answered_at,
            day_ends_at = greatest(was.day_ends_at, excluded.day_ends_at)
        """,
        id=user_id,
        now=now,
    )
