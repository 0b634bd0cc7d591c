"""SQL on conversations in progress."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.learning.fixed.submissions.exercise_progress_sql import AT_PLACE, ExerciseInRound


class Exchange(Value):
    """What the learner said, and the persona's reply once there is one."""

    id: UUID
    round_id: UUID
    exercise_id: UUID
    turn_id: UUID
    said: str
    reply: str | None
    scripted: bool


def conversation(tx: Tx, at: ExerciseInRound | Exchange) -> list[Exchange]:
    sql = f"SELECT * FROM dialogue_turns WHERE {AT_PLACE} ORDER BY created_at"
    return tx.all(Exchange, sql, **dict(at))


def find(tx: Tx, exchange_id: UUID) -> Exchange | None:
    return tx.first(Exchange, "SELECT * FROM dialogue_turns WHERE id = %(id)s", id=exchange_id)


def insert(tx: Tx, place: ExerciseInRound, turn_id: UUID, said: str) -> Exchange:
    return tx.one(
        Exchange,
        """
        INSERT INTO dialogue_turns (user_id, round_id, exercise_id, turn_id, said)
        VALUES (%(user_id)s, %(round_id)s, %(exercise_id)s, %(turn_id)s, %(said)s) RETURNING *
        """,
        **dict(place),
        turn_id=turn_id,
        said=said,
    )


def set_reply(tx: Tx, exchange_id: UUID, reply: str, scripted: bool) -> None:
    sql = "UPDATE dialogue_turns SET reply = %(reply)s, scripted = %(scripted)s WHERE id = %(id)s"
    tx.run(sql, id=exchange_id, reply=reply, scripted=scripted)


def clear(tx: Tx, place: ExerciseInRound) -> None:
    tx.run(f"DELETE FROM dialogue_turns WHERE {AT_PLACE}", **dict(place))
