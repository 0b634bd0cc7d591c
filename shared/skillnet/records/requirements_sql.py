"""SQL on what a course asks, and on how each person has met it."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later, now_or_later
from skillnet.base.values import Value
from skillnet.courses.delivery import Delivery
from skillnet.records.requirements.kind import Asked, Cited, Entry
from skillnet.records.requirements.kinds import KINDS
from skillnet.records.requirements.topic import TopicEvidence


class CitedTopic(Value):
    subject_id: UUID
    title: str
    evidence: TopicEvidence


class TopicsCited(Value):
    topics: list[CitedTopic]
    # When the account of rules that was in force for the certificate was published.
    accounted_at: datetime | None


def asked_by(delivery: Delivery | None) -> str:
    """Rows named `asked`, of the course `%(course_id)s`. With no delivery, those of both."""
    columns = "subject_id, title, required, skill_id, skill_name, place"
    each_kind = (
        f"""SELECT '{kind.name}' AS kind, {kind.always_cited} AS always_cited, *
            FROM ({kind.asked}) AS own ({columns})"""
        for kind in KINDS
        if delivery is None or kind.delivery in (None, delivery)
    )
    return f"({' UNION ALL '.join(each_kind)}) AS asked"


@now_or_later
def asked(tx: Tx, course_id: UUID, delivery: Delivery | None) -> Later[list[Asked]]:
    """In the course's order."""
    return tx.ask(Asked, f"SELECT * FROM {asked_by(delivery)} ORDER BY place", course_id=course_id)


def save(tx: Tx, entry: Entry, now: datetime) -> None:
    """A row that a certificate rests on stays as it is, with the new evidence beside it."""
    tx.send(
        """
        WITH owner AS (
            SELECT enrollment_id, number FROM rounds WHERE id = %(round_id)s
        ), begun AS (
            UPDATE enrollments SET status = 'in_progress' WHERE status = 'assigned'
            AND (id, round_number) = (SELECT enrollment_id, number FROM owner)
        ), amended AS (
            UPDATE requirements SET afterwards = %(evidence)s WHERE certified_at IS NOT NULL
            AND (round_id, kind, subject_id) = (%(round_id)s, %(kind)s, %(subject_id)s)
            RETURNING id
        )
        INSERT INTO requirements AS q (enrollment_id, round_id, kind, subject_id, title, state,
            since, score, waived_by, waiver_reason, evidence, text_hashes)
        SELECT enrollment_id, %(round_id)s, %(kind)s, %(subject_id)s, %(title)s, %(state)s,
               %(now)s, %(score)s, %(by)s, %(reason)s, %(evidence)s,
               ARRAY(SELECT kept_text(unnest(%(texts)s::text[])))
        FROM owner WHERE NOT EXISTS (TABLE amended)
        ON CONFLICT ON CONSTRAINT one_requirement_per_subject DO UPDATE
        SET (title, state, score, evidence, text_hashes) = (excluded.title, excluded.state,
                excluded.score, excluded.evidence, excluded.text_hashes),
            since = CASE q.state WHEN excluded.state THEN q.since ELSE excluded.since END,
            waived_by = coalesce(excluded.waived_by, q.waived_by),
            waiver_reason = coalesce(excluded.waiver_reason, q.waiver_reason)
        """,
        **dict(entry),
        round_id=entry.round.id,
        by=entry.waiver and entry.waiver.by,
        reason=entry.waiver and entry.waiver.reason,
        now=now,
    )


def cited_by(tx: Tx, certificate_id: UUID) -> list[Cited]:
    return tx.all(
        Cited,
        """
        SELECT q.*, c.required, r.number AS round_number,
               CASE q.state WHEN 'waived' THEN jsonb_build_object(
                   'by_name', name_on(q.waived_by, q.since), 'at', q.since,
                   'reason', coalesce(q.waiver_reason, '')) END AS waiver,
               ARRAY(SELECT (SELECT markdown FROM certified_texts WHERE hash = kept)
                     FROM unnest(q.text_hashes) AS kept) AS texts
        FROM certified_requirements c JOIN requirements q ON q.id = c.requirement_id
        JOIN rounds r ON r.id = q.round_id WHERE c.certificate_id = %(id)s ORDER BY c.position
        """,
        id=certificate_id,
    )


def topics_cited_by(
    tx: Tx, certificate_ids: Sequence[UUID], kinds: Sequence[str]
) -> list[TopicsCited]:
    """For each certificate, in the order given."""
    return tx.all(
        TopicsCited,
        """
        SELECT (SELECT coalesce(json_agg(json_build_object(
                           'subject_id', q.subject_id, 'title', q.title, 'evidence', q.evidence)
                       ORDER BY c.position), '[]')
                FROM certified_requirements c JOIN requirements q ON q.id = c.requirement_id
                WHERE c.certificate_id = listed.id AND q.kind = ANY (%(kinds)s)) AS topics,
               (SELECT max(a.published_at)
                FROM certificates k JOIN enrollments e ON e.id = k.enrollment_id
                JOIN rule_accounts a ON a.course_id = e.course_id AND a.published_at <= k.issued_at
                WHERE k.id = listed.id) AS accounted_at
        FROM unnest(%(ids)s::uuid[]) WITH ORDINALITY AS listed (id, place) ORDER BY place
        """,
        ids=certificate_ids,
        kinds=kinds,
    )
