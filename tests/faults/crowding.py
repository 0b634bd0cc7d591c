"""A world whose lists are long: a row that it has is copied, with as long a text as is allowed."""

# Per table: how many copies, and what differs in copy `n`. `person` is another for each.
_LONG = "repeat('安', 2000)"
_COPIES = {
    "training_records": (600, "'completed_on', completed_on - n, 'provider', repeat('安', 200)"),
    "checklists": (20, f"'steps', array_fill(left({_LONG}, 300), ARRAY[100])"),
    "observations": (
        600,
        f"""'observed_at', observed_at - n * interval '1 hour',
            'marks', array_fill(marks -> 0 || jsonb_build_object('note', {_LONG}), ARRAY[3])""",
    ),
    "webhook_deliveries": (600, "'occurrence', NULL"),
    "api_tokens": (600, "'token_hash', sha256(n::text::bytea)"),
    "chat_turns": (
        1000,
        f"'message', n || {_LONG}, 'unanswered_by', (SELECT source_document_id FROM courses c "
        "JOIN nodes ON course_id = c.id WHERE nodes.id = node_id)",
    ),
    "question_reports": (75, f"'user_id', person, 'comment', {_LONG}"),
    "lesson_reports": (75, f"'user_id', person, 'comment', {_LONG}"),
    "course_grants": (75, "'user_id', person"),
    "refreshers": (600, "'passed', false, 'answered_at', now() - n * interval '1 day'"),
    "audit_log": (600, "'token_id', (SELECT id FROM api_tokens ORDER BY ctid LIMIT 1)"),
    "assignment_rules": (
        100,
        "'path_id', md5('path' || n)::uuid, 'sites', array_fill('Site ' || n, ARRAY[100])",
    ),
}
_COPY = """
    WITH crowd AS (
        SELECT id AS person, row_number() OVER () AS n FROM users
        WHERE org_id = '{org_id}' AND password_hash IS NULL
    )
    INSERT INTO {table}
    SELECT copy.* FROM (SELECT t AS original, t.* FROM {table} t WHERE org_id = '{org_id}'
                        ORDER BY ctid DESC LIMIT 1) one,
         (SELECT n::int, person FROM generate_series(1, {count}) n LEFT JOIN crowd USING (n)) each,
         jsonb_populate_record(
             original, jsonb_build_object('id', md5('copy' || n)::uuid, {changes})) copy
    RETURNING 1
"""


def crowd(world):
    """After `employ`, whose people it uses."""
    for table, (count, changes) in _COPIES.items():
        sql = _COPY.format(org_id=world.company.org_id, table=table, count=count, changes=changes)
        assert len(world.bench.sql(sql)) == count, table
