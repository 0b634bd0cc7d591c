"""SQL for what a pack holds. Rows are read a batch of people at a time, most as ready cells."""

from collections.abc import Collection, Sequence
from datetime import date
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.people.days import end_of
from skillnet.records.compliance.matrix_sql import Member, Scope

Cells = list[str | None]


class Size(Value):
    people: int
    standings: int
    attached_bytes: int


class Employee(Member):
    # On the day, and today.
    active: bool
    still_active: bool
    leaving_date: date | None


_CHOSEN = """(cardinality(%(sites)s::text[]) = 0
    OR u.site_key = ANY (ARRAY(SELECT folded(unnest(%(sites)s::text[])))))"""
_OF_THESE = "e.user_id = ANY (%(user_ids)s) AND e.course_id = ANY (%(course_ids)s)"
# As in the roster, whatever a certificate called them, so that the sheets can be joined.
_WHO = "u.full_name, u.employee_number, u.email"
_ENROLLED = """
    enrollments e JOIN users u ON u.id = e.user_id JOIN courses c ON c.id = e.course_id
"""
_CITED = """
    unnest(%(ids)s::uuid[]) WITH ORDINALITY AS listed (id, place), LATERAL (
        SELECT e.user_id, k.course_title, k.code, k.could_see_answers, cited.position, q.*
        FROM certificates k JOIN certified_requirements cited ON cited.certificate_id = k.id
        JOIN enrollments e ON e.id = k.enrollment_id
        JOIN requirements q ON q.id = cited.requirement_id WHERE k.id = listed.id OFFSET 0) q
    JOIN users u ON u.id = q.user_id
"""
# As `TopicEvidence.rules_tested` finds them.
_RULES_TESTED = """(
    SELECT string_agg(DISTINCT rule #>> '{}', ' ') FROM jsonb_path_query(q.evidence,
        '$.questions[*] ? (@.passed == true).keyvalue() ? (@.key starts with "fact_id").value[*]'
    ) rule)"""


def _moment(column: str) -> str:
    return f"to_char(({column})::timestamptz, 'YYYY-MM-DD HH24:MI \"UTC\"')"


def _wording(item: str) -> str:
    options = f"ARRAY(SELECT jsonb_array_elements_text({item} -> 'options'))"
    return f"{item} ->> 'question', array_to_string({options}, ' | ')"


def size(tx: Tx, scope: Scope, sites: Sequence[str], course_ids: Sequence[UUID]) -> Size:
    return tx.one(
        Size,
        f"""
        WITH staff AS MATERIALIZED (
            SELECT u.id FROM {scope.staff()} u WHERE {scope.people()} AND {_CHOSEN}
        ), enrolled AS MATERIALIZED (
            SELECT id FROM enrollments WHERE user_id IN (TABLE staff)
            AND (cardinality(%(course_ids)s::uuid[]) = 0 OR course_id = ANY (%(course_ids)s))
        )
        SELECT (SELECT count(*) FROM staff) AS people, (SELECT count(*) FROM enrolled) AS standings,
               coalesce(sum(octet_length(content)), 0) AS attached_bytes
        FROM attachments WHERE id IN (
            SELECT attachment_id FROM training_records WHERE enrollment_id IN (TABLE enrolled))
        """,
        **scope.params(),
        sites=sites,
        course_ids=course_ids,
    )


def roster(tx: Tx, scope: Scope, sites: Sequence[str]) -> list[Employee]:
    """With those who had already left, by site and then by name."""
    return tx.all(
        Employee,
        f"""
        SELECT u.*, (SELECT full_name FROM users WHERE id = u.manager_id) AS manager_name
        FROM {scope.staff()} u WHERE {scope.overseen()} AND {_CHOSEN}
        ORDER BY u.site_key, u.name_key, u.id
        """,
        **scope.params(),
        sites=sites,
    )


def evidence(tx: Tx, certificate_ids: Sequence[UUID]) -> list[Cells]:
    """A row for each requirement. Its last cell is the id of a topic's revision."""
    return tx.values(
        f"""
        SELECT ARRAY[{_WHO}, q.course_title, q.code, q.title,
                     coalesce(nullif(q.evidence ->> 'route', 'waiver'), q.kind), q.state,
                     {_moment("q.since")}, name_on(q.waived_by, q.since), q.waiver_reason,
                     name_on(a.by, a.at), {_moment("a.at")}, d.filename, d.version::text, d.sha256,
                     q.could_see_answers::text, {_RULES_TESTED}, v.id::text]
        FROM {_CITED}
        LEFT JOIN revisions v ON v.id = (q.evidence ->> 'revision_id')::uuid
        LEFT JOIN documents d
          ON d.id = coalesce(v.source_document_id, (q.evidence ->> 'document_id')::uuid)
        CROSS JOIN LATERAL (
            SELECT coalesce(v.reviewed_by, (q.evidence ->> 'published_by')::uuid) AS by,
                   coalesce(v.reviewed_at, (q.evidence ->> 'published_at')::timestamptz) AS at) a
        ORDER BY listed.place, q.position
        """,
        ids=certificate_ids,
    )


def questions(tx: Tx, certificate_ids: Sequence[UUID]) -> list[Cells]:
    """Those that counted, as they were served."""
    return tx.values(
        f"""
        SELECT ARRAY[{_WHO}, q.course_title, q.code, q.title,
                     {_wording("asked -> 'item'")},
                     asked ->> 'passed', {_moment("asked ->> 'answered_at'")},
                     asked ->> 'language', {_wording("asked -> 'translated'")}]
        FROM {_CITED},
             jsonb_array_elements(q.evidence -> 'questions') WITH ORDINALITY AS dealt (asked, turn)
        ORDER BY listed.place, q.position, turn
        """,
        ids=certificate_ids,
    )


def rules(tx: Tx, revision_ids: Collection[str]) -> list[Cells]:
    return tx.values(
        """
        SELECT ARRAY[c.title, v.title, v.id::text, fact ->> 'id', fact ->> 'section',
                     fact ->> 'quote', fact ->> 'required']
        FROM revisions v JOIN nodes n ON n.id = v.node_id JOIN courses c ON c.id = n.course_id,
             jsonb_array_elements(v.pack -> 'facts') WITH ORDINALITY AS facts (fact, place)
        WHERE v.id = ANY (%(ids)s::uuid[]) ORDER BY c.title, c.id, n.position, v.number, place
        """,
        ids=list(revision_ids),
    )


def records(tx: Tx, user_ids: Sequence[UUID], course_ids: Sequence[UUID], day: date) -> list[Cells]:
    """With the corrections of any day. The last cell is the attachment's id."""
    return tx.values(
        f"""
        SELECT ARRAY[{_WHO}, c.title, t.completed_on::text, t.expires_on::text, t.provider,
                     name_on(t.recorded_by, t.recorded_at), {_moment("t.recorded_at")},
                     t.voided::text,
                     (SELECT string_agg(concat_ws(' | ', {_moment("corrected_at")},
                                 name_on(corrected_by, corrected_at), reason, completed_on,
                                 expires_on, provider, filename), E'\\n' ORDER BY corrected_at)
                      FROM record_corrections WHERE record_id = t.id),
                     CASE WHEN NOT t.voided THEN t.attachment_id::text END]
        FROM {_ENROLLED} JOIN training_records t ON t.enrollment_id = e.id
        WHERE {_OF_THESE} AND t.completed_on <= %(day)s
        ORDER BY array_position(%(user_ids)s, u.id), c.title, t.completed_on
        """,
        user_ids=user_ids,
        course_ids=course_ids,
        day=day,
    )


def observations(
    tx: Tx, user_ids: Sequence[UUID], course_ids: Sequence[UUID], day: date
) -> list[Cells]:
    """A row for each step, of failed ones too."""
    signed = f"CASE WHEN o.signed_at < {end_of(day)} THEN o.signed_at END"
    return tx.values(
        f"""
        SELECT ARRAY[{_WHO}, c.title, o.title, name_on(o.observed_by, o.observed_at),
                     {_moment("o.observed_at")}, {_moment(signed)}, o.passed::text,
                     mark ->> 'step', mark ->> 'passed', mark ->> 'note']
        FROM {_ENROLLED} JOIN observations o ON o.enrollment_id = e.id,
             jsonb_array_elements(o.marks) WITH ORDINALITY AS marks (mark, place)
        WHERE {_OF_THESE} AND o.observed_at < {end_of(day)}
        ORDER BY array_position(%(user_ids)s, u.id), o.observed_at, place
        """,
        user_ids=user_ids,
        course_ids=course_ids,
    )
