"""A large company with a training history, written straight into the database."""

# Of each person's 20 courses: 12 valid, 2 expired, 3 due, 2 overdue and 1 to retrain on.
_FILL = """
    SET LOCAL session_replication_role = replica;  -- spares checking a million keys
    SET LOCAL skillnet.org_id = '{org_id}';

    INSERT INTO users (email, full_name, role)
    SELECT format('manager-%s-%s@sample.example', n, current_org()),
           'Sample Manager ' || n, 'manager'
    FROM generate_series(1, {people} / 25) n;

    INSERT INTO users (employee_number, email, full_name, role, job_title, site, manager_id)
    SELECT format('%s-%s', n, left(current_org()::text, 8)),
           format('sample.person.%s.%s@sample.example', n, left(current_org()::text, 8)),
           format('Sample %s Muñoz', initcap(left(md5(n::text), 10))), 'employee',
           'Sample job ' || n % 7, 'Sample site ' || n % 10, managers[1 + n % cardinality(managers)]
    FROM generate_series(1, {people} - {people} / 25) n,
         (SELECT array_agg(id) FROM users WHERE org_id = current_org() AND role = 'manager')
         AS everyone (managers);

    INSERT INTO courses (title, language, delivery_mode, schema_status)
    SELECT 'Sample course ' || n, 'en', 'dynamic', 'validated' FROM generate_series(1, {courses}) n;

    CREATE TEMP TABLE history ON COMMIT DROP AS
    SELECT gen_random_uuid() AS id, gen_random_uuid() AS round_id, u.id AS user_id, u.full_name,
           c.id AS course_id, c.title, (u.n + c.n) % 20 AS lot, (u.n * 7 + c.n)::int % 300 AS days
    FROM (SELECT *, row_number() OVER () AS n FROM users
          WHERE org_id = current_org() AND role <> 'admin') u,
         (SELECT *, row_number() OVER () AS n FROM courses
          WHERE org_id = current_org() AND id NOT IN (SELECT course_id FROM enrollments)) c
    ORDER BY c.id;

    INSERT INTO enrollments (id, user_id, course_id, round_number, status, completed_at, deadline)
    SELECT id, user_id, course_id, CASE lot WHEN 14 THEN 2 ELSE 1 END,
           CASE WHEN lot < 14 THEN 'completed' ELSE 'assigned' END,
           CASE WHEN lot < 14 THEN now() END,
           CASE WHEN lot < 18 THEN current_date + 1 + days ELSE current_date - 1 - days END
    FROM history;

    INSERT INTO rounds (id, enrollment_id, number, reason, completed_at)
    SELECT round_id, id, 1, 'first', CASE WHEN lot < 15 THEN now() END FROM history
    UNION ALL SELECT gen_random_uuid(), id, 2, 'retraining', NULL FROM history WHERE lot = 14;

    INSERT INTO certificates (enrollment_id, round_id, issued_at, expires_on,
                              holder_name, course_title, organization_name)
    SELECT id, round_id, now(),
           CASE WHEN lot < 2 THEN current_date - 1 - days ELSE current_date + 1 + days END,
           full_name, title, 'Sample shop'
    FROM history WHERE lot < 15;
"""


def employ(bench, company, people, courses):
    """Enrolls each of so many new people on each of so many new courses."""
    bench.sql(_FILL.format(org_id=company.org_id, people=people, courses=courses))


_EVIDENCE = """
    SET LOCAL session_replication_role = replica;
    SET LOCAL skillnet.org_id = '{org_id}';

    INSERT INTO rule_accounts
        (course_id, number, document_id, published_at, counts, topics, omissions)
    SELECT c.id, 1, document_id, c.created_at, counts, topics, omissions
    FROM rule_accounts a, courses c
    WHERE a.org_id = current_org() AND c.org_id = a.org_id AND c.id <> a.course_id;

    WITH revision AS MATERIALIZED (
        SELECT live_revision_id FROM nodes WHERE org_id = current_org()
    ), wanted AS MATERIALIZED (
        SELECT gen_random_uuid() AS id, k.id AS certificate_id, enrollment_id, round_id, n
        FROM certificates k, generate_series(1, 6) n WHERE org_id = current_org()
    ), met AS (
        INSERT INTO requirements (id, enrollment_id, round_id, kind, subject_id, title, state,
                                  since, score, certified_at, evidence)
        SELECT id, enrollment_id, round_id, 'topic', md5(n::text)::uuid, 'Topic ' || n, 'met',
               now(), 1, now(), (
            SELECT jsonb_build_object(
                'route', 'check', 'revision_id', (TABLE revision), 'seen_at', '[]'::jsonb,
                'questions', jsonb_agg(jsonb_build_object(
                    'passed', true, 'answered_at', now() - (n * 3 + turn) * interval '1 minute',
                    'slot', NULL, 'revision_id', (TABLE revision), 'fact_id', 'f' || turn,
                    'item', jsonb_build_object(
                        'item_type', 'test',
                        'question', 'What does the sample manual ask in case ' || turn || '?',
                        'options', '["A sample", "Another sample", "A third", "None"]'::jsonb))))
            FROM generate_series(1, 3) turn)
        FROM wanted
    )
    INSERT INTO certified_requirements (certificate_id, requirement_id, required, position)
    SELECT certificate_id, id, true, n FROM wanted;
"""


def add_evidence(bench, company):
    """Rests each of the company's certificates on six topics of three questions.

    They all cite the one topic, and the account of rules, of a course that is really published.
    """
    company.live_course()
    bench.sql(_EVIDENCE.format(org_id=company.org_id))
