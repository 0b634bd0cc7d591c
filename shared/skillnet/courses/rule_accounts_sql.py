"""What became of each rule of a course's manual: in the draft, and frozen at each publication."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx, as_json
from skillnet.base.values import Value

# The parts of a manual whose rules are left out unless a topic takes them in.
Matter = Literal["cover", "licence", "references", "contacts"]


class RuleCounts(Value):
    tested: int = 0
    taught: int = 0
    # By a person, or by default.
    left_out: int = 0
    # In no topic, and left out by nobody. Only a course that predates the account can publish any.
    uncovered: int = 0


class TopicCounts(Value):
    node_id: UUID
    tested: int
    taught: int


class LeftOut(Value):
    """A person's decision on one rule."""

    rule_id: str
    reason: str
    # None once their account is deleted.
    left_out_by: UUID | None
    left_out_at: datetime


class Omission(Value):
    """A rule that is left out: by a person's `decision`, or else by default, as `matter`."""

    section: str
    page: int | None
    text: str
    decision: LeftOut | None = None
    matter: Matter | None = None


class RuleAccount(Value):
    # The course's manual at the time.
    document_id: UUID | None
    published_at: datetime
    counts: RuleCounts
    # A rule that two topics have is in both of their counts, and once in the course's.
    topics: tuple[TopicCounts, ...]
    omissions: tuple[Omission, ...]


def frozen(tx: Tx, course_id: UUID, at: datetime | None = None) -> RuleAccount | None:
    """The one in force then, or now. None for a course last published before accounts were kept."""
    return tx.first(
        RuleAccount,
        """
        SELECT * FROM rule_accounts
        WHERE course_id = %(course_id)s AND (%(at)s::timestamptz IS NULL OR published_at <= %(at)s)
        ORDER BY number DESC LIMIT 1
        """,
        course_id=course_id,
        at=at,
    )


def freeze(tx: Tx, course_id: UUID, account: RuleAccount) -> None:
    """Under the course's lock."""
    tx.run(
        """
        INSERT INTO rule_accounts
            (course_id, number, document_id, published_at, counts, topics, omissions)
        SELECT %(course_id)s, coalesce(max(number), 0) + 1, %(document_id)s, %(published_at)s,
               %(counts)s, %(topics)s, %(omissions)s
        FROM rule_accounts WHERE course_id = %(course_id)s
        """,
        course_id=course_id,
        **dict(account)
        | {"topics": as_json(account.topics), "omissions": as_json(account.omissions)},
    )


def left_out(tx: Tx, course_id: UUID) -> list[LeftOut]:
    """In the draft."""
    return tx.all(
        LeftOut,
        "SELECT * FROM left_out_rules WHERE course_id = %(id)s ORDER BY left_out_at, rule_id",
        id=course_id,
    )


def deciders(tx: Tx, course_id: UUID) -> dict[UUID, str]:
    """The names of those who left rules out of the draft."""
    names = tx.value(
        """
        SELECT coalesce(jsonb_object_agg(id, full_name), '{}') FROM users
        WHERE id IN (SELECT left_out_by FROM left_out_rules WHERE course_id = %(id)s)
        """,
        id=course_id,
    )
    return {UUID(user_id): name for user_id, name in names.items()}


def set_left_out(tx: Tx, course_id: UUID, decisions: Sequence[LeftOut]) -> None:
    tx.run("DELETE FROM left_out_rules WHERE course_id = %(id)s", id=course_id)
    tx.run(
        """
        INSERT INTO left_out_rules (course_id, rule_id, reason, left_out_by, left_out_at)
        SELECT %(id)s, d.rule_id, d.reason, u.id, d.left_out_at
        FROM jsonb_to_recordset(%(decisions)s)
            AS d (rule_id text, reason text, left_out_by uuid, left_out_at timestamptz)
        LEFT JOIN users u ON u.id = d.left_out_by
        """,
        id=course_id,
        decisions=as_json(decisions),
    )
