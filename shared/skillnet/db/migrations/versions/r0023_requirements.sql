-- How one person stands with one thing that a round asks of them. With no row, it is open.
CREATE TABLE requirements (
    org_id        uuid NOT NULL,
    id            uuid NOT NULL DEFAULT gen_random_uuid(),
    enrollment_id uuid NOT NULL,
    round_id      uuid NOT NULL,
    kind          text NOT NULL,
    subject_id    uuid NOT NULL,
    title         text NOT NULL,
    state         text NOT NULL CHECK (state IN ('open', 'met', 'waived')),
    -- When it came to that state.
    since         timestamptz NOT NULL,
    score         numeric CHECK (score BETWEEN 0 AND 1),
    waived_by     uuid,
    waiver_reason text,
    -- What was served and who approved it, in the kind's own shape. It holds no answer and no key.
    evidence      jsonb NOT NULL,
    -- The lessons that were served, in `certified_texts`.
    text_hashes   bytea[] NOT NULL DEFAULT '{}',
    -- When a certificate first rested on it. Later evidence, such as a mark, goes in `afterwards`.
    certified_at  timestamptz,
    afterwards    jsonb,
    -- A later round asks for it again.
    lapsed        boolean NOT NULL DEFAULT false,
    PRIMARY KEY (org_id, id),
    CONSTRAINT one_requirement_per_subject UNIQUE (org_id, round_id, kind, subject_id),
    FOREIGN KEY (org_id, enrollment_id) REFERENCES enrollments ON DELETE CASCADE,
    FOREIGN KEY (org_id, round_id) REFERENCES rounds ON DELETE CASCADE,
    FOREIGN KEY (org_id, waived_by) REFERENCES users ON DELETE SET NULL (waived_by)
);
CREATE INDEX ON requirements (org_id, enrollment_id);
CALL keep_to_tenant('requirements', 'SELECT, INSERT, UPDATE');
CREATE TRIGGER certified_requirement_is_frozen
BEFORE UPDATE OF title, state, since, score, waiver_reason, evidence, text_hashes ON requirements
FOR EACH ROW WHEN (OLD.certified_at IS NOT NULL) EXECUTE FUNCTION refuse_change();

-- What a certificate rests on, in the course's order.
CREATE TABLE certified_requirements (
    org_id         uuid NOT NULL,
    certificate_id uuid NOT NULL,
    position       int NOT NULL,
    requirement_id uuid NOT NULL,
    required       boolean NOT NULL,
    PRIMARY KEY (org_id, certificate_id, position),
    FOREIGN KEY (org_id, certificate_id) REFERENCES certificates ON DELETE CASCADE,
    FOREIGN KEY (org_id, requirement_id) REFERENCES requirements ON DELETE CASCADE
);
CREATE INDEX ON certified_requirements (org_id, requirement_id);
CALL keep_to_tenant('certified_requirements', 'SELECT, INSERT');

-- `outdated`: some of the proof had grown older than the course's validity before the rest was done.
ALTER TABLE rounds
    DROP CONSTRAINT rounds_reason_check,
    ADD CONSTRAINT rounds_reason_check
        CHECK (reason IN ('first', 'retraining', 'new_node', 'renewal', 'outdated'));

-- Stores a lesson's text once, however many people read it, and gives its hash.
CREATE FUNCTION kept_text(lesson text) RETURNS bytea LANGUAGE sql STRICT AS $$
    WITH hashed AS (SELECT sha256(convert_to(lesson, 'UTF8')) AS hash), kept AS (
        INSERT INTO certified_texts (hash, markdown) SELECT hash, lesson FROM hashed
        ON CONFLICT DO NOTHING
    )
    SELECT hash FROM hashed
$$;
CALL grant_to_app('EXECUTE', 'FUNCTION kept_text');

-- In place of a foreign key, which an array cannot have.
CREATE FUNCTION keep_cited_text() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM requirements WHERE org_id = OLD.org_id AND OLD.hash = ANY (text_hashes)) THEN
        RAISE integrity_constraint_violation USING MESSAGE = TG_NAME, CONSTRAINT = TG_NAME;
    END IF;
    RETURN OLD;
END $$;
CREATE TRIGGER cited_text_is_kept BEFORE DELETE ON certified_texts
FOR EACH ROW EXECUTE FUNCTION keep_cited_text();

-- The latest mark that a person gave to an answer.
CREATE FUNCTION mark_on(submission uuid) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object('by', graded_by, 'at', created_at, 'passed', passed,
                              'share', round(score::numeric / max_points, 4))
    FROM exercise_audit WHERE submission_id = submission AND source = 'person'
    ORDER BY number DESC LIMIT 1
$$;
CALL grant_to_app('EXECUTE', 'FUNCTION mark_on');

-- Everything below carries over what schema 0018 kept in `proofs`, `certified_lessons` and
-- `lesson_completions`. Those tables and `issue_certificates` stay, because that release's functions
-- go on running during a deployment and after a rollback. Once no stage can run it, a migration
-- may drop them together with these functions and triggers.

CREATE FUNCTION adopt_requirements(enrollment_ids uuid[]) RETURNS void
LANGUAGE plpgsql SET jit = off SET plan_cache_mode = force_custom_plan AS $$
BEGIN
    -- Mastered topics, as their certificate has them if there is one.
    INSERT INTO requirements AS q (enrollment_id, round_id, kind, subject_id, title, state, since,
                                   score, waived_by, waiver_reason, evidence, text_hashes,
                                   certified_at, lapsed)
    SELECT p.enrollment_id, p.round_id, 'topic', p.node_id, v.title,
           CASE p.route WHEN 'waiver' THEN 'waived' ELSE 'met' END, p.mastered_at, p.mastery,
           p.waived_by, p.waiver_reason,
           jsonb_build_object(
               'revision_id', v.id, 'route', p.route,
               'seen_at', jsonb_path_query_array(seen.lessons, '$[*].seen_at'),
               'questions', coalesce(f.questions, to_jsonb(ARRAY(
                   SELECT jsonb_build_object(
                       'revision_id', d.revision_id, 'fact_id', d.fact_id, 'slot', d.slot,
                       'item', d.item - 'key', 'passed', d.passed, 'answered_at', d.answered_at)
                   FROM deals d WHERE d.progress_id = p.id AND d.passed IS NOT NULL AND NOT d.voided
                   ORDER BY d.number)))),
           ARRAY(SELECT kept_text((SELECT lesson ->> 'program' FROM renders
                                   WHERE id = (one ->> 'render_id')::uuid))
                 FROM jsonb_array_elements(seen.lessons) AS one),
           f.certified_at, p.superseded
    FROM progress p JOIN revisions v ON v.id = p.mastered_revision_id
    JOIN rounds r ON r.id = p.round_id JOIN enrollments e ON e.id = p.enrollment_id
    LEFT JOIN proofs f ON f.progress_id = p.id,
    LATERAL (SELECT coalesce(f.lessons, to_jsonb(ARRAY(
        SELECT jsonb_build_object('render_id', s.render_id, 'seen_at', s.first_seen_at)
        FROM render_views s
        WHERE (s.user_id, s.node_id) = (e.user_id, p.node_id)
          AND s.first_seen_at <= p.mastered_at AND p.route <> 'probe'
          AND (s.first_seen_at >= r.opened_at OR s.render_id = p.pinned_render_id)
        ORDER BY s.first_seen_at))) AS lessons OFFSET 0) AS seen
    WHERE p.enrollment_id = ANY (enrollment_ids) AND p.state = 'mastered'
    ON CONFLICT ON CONSTRAINT one_requirement_per_subject DO UPDATE
    SET lapsed = excluded.lapsed, certified_at = coalesce(q.certified_at, excluded.certified_at);

    INSERT INTO certified_requirements (certificate_id, position, requirement_id, required)
    SELECT c.id, cited.position, q.id, true
    FROM certificates c, unnest(c.progress_ids) WITH ORDINALITY AS cited (progress_id, position)
    JOIN progress p ON p.id = cited.progress_id
    JOIN requirements q ON (q.round_id, q.kind, q.subject_id) = (p.round_id, 'topic', p.node_id)
    WHERE c.enrollment_id = ANY (enrollment_ids)
    ON CONFLICT DO NOTHING;

    -- Certificates of fixed courses. They name no lesson or exercise by id, so a part that cannot
    -- be traced through its completion, its answer or its waiver gets an id of its own.
    WITH lessons AS (
        SELECT l.*, c.enrollment_id, c.round_id, c.issued_at
        FROM certificates c JOIN certified_lessons l ON l.certificate_id = c.id
        WHERE c.enrollment_id = ANY (enrollment_ids)
          AND NOT EXISTS (SELECT FROM certified_requirements WHERE certificate_id = c.id)
    ), parts AS MATERIALIZED (
        SELECT certificate_id, enrollment_id, round_id, issued_at, l.position * 1000 AS position,
               'lesson' AS kind, coalesce(
                   (SELECT (array_agg(lesson_id))[1] FROM lesson_completions
                    WHERE (round_id, completed_at) = (l.round_id, l.completed_at)
                    HAVING count(*) = 1),
                   gen_random_uuid()) AS subject_id,
               title, true AS required, 'met' AS state, coalesce(completed_at, issued_at) AS since,
               NULL::numeric AS score, NULL::uuid AS waived_by, NULL AS waiver_reason,
               jsonb_build_object(
                   'module_title', module_title, 'document_id', document_id,
                   'section_keys', section_keys, 'published_by', a.actor_id,
                   'published_at', a.created_at) AS evidence,
               ARRAY[text_hash] AS text_hashes
        FROM lessons l LEFT JOIN audit_log a ON a.id = l.publication_id
        UNION ALL
        SELECT certificate_id, enrollment_id, l.round_id, issued_at, l.position * 1000 + x.place,
               'exercise',
               coalesce(s.exercise_id, (a.detail ->> 'exercise_id')::uuid, gen_random_uuid()),
               x.title, x.required,
               CASE x.state WHEN 'passed' THEN 'met' WHEN 'waived' THEN 'waived' ELSE 'open' END,
               coalesce(a.created_at, s.created_at, issued_at),
               CASE x.state WHEN 'passed' THEN x.share END, a.actor_id, a.detail ->> 'reason',
               jsonb_build_object('state', x.state, 'share', x.share, 'provisional', x.provisional,
                                  'mark', mark_on(s.id)),
               '{}'
        FROM lessons l, ROWS FROM (jsonb_to_recordset(l.exercises) AS (
            title text, required boolean, state text, share numeric, provisional boolean,
            submission_id uuid, waiver_entry uuid
        )) WITH ORDINALITY AS x (title, required, state, share, provisional, submission_id,
                                 waiver_entry, place)
        LEFT JOIN submissions s ON s.id = x.submission_id
        LEFT JOIN audit_log a ON a.id = x.waiver_entry
    ), adopted AS (
        INSERT INTO requirements (enrollment_id, round_id, kind, subject_id, title, state, since,
                                  score, waived_by, waiver_reason, evidence, text_hashes,
                                  certified_at)
        SELECT enrollment_id, round_id, kind, subject_id, title, state, since, score, waived_by,
               waiver_reason, evidence, text_hashes, issued_at
        FROM parts
        ON CONFLICT ON CONSTRAINT one_requirement_per_subject DO UPDATE
        SET (state, score, evidence, certified_at)
            = (excluded.state, excluded.score, excluded.evidence, excluded.certified_at)
        RETURNING id, round_id, kind, subject_id
    )
    INSERT INTO certified_requirements (certificate_id, position, requirement_id, required)
    SELECT certificate_id, position, id, required
    FROM parts JOIN adopted USING (round_id, kind, subject_id);

    -- The rest of what people have done in fixed courses, with each lesson as it is now.
    INSERT INTO requirements (enrollment_id, round_id, kind, subject_id, title, state, since,
                              evidence, text_hashes)
    SELECT r.enrollment_id, r.id, 'lesson', l.id, l.title, 'met', done.completed_at,
           jsonb_build_object(
               'module_title', m.title, 'document_id', l.source_document_id,
               'section_keys', l.source_headings, 'published_by', a.actor_id,
               'published_at', a.created_at),
           ARRAY[kept_text(l.markdown)]
    FROM rounds r JOIN lesson_completions done ON done.round_id = r.id
    JOIN static_lessons l ON l.id = done.lesson_id JOIN modules m ON m.id = l.module_id
    LEFT JOIN (SELECT DISTINCT ON (subject) * FROM audit_log WHERE action = 'course_published'
               ORDER BY subject, created_at DESC) a ON a.subject = 'course:' || m.course_id
    WHERE r.enrollment_id = ANY (enrollment_ids)
    ON CONFLICT DO NOTHING;

    INSERT INTO requirements AS q (enrollment_id, round_id, kind, subject_id, title, state, since,
                                   score, waived_by, waiver_reason, evidence)
    SELECT e.id, r.id, 'exercise', x.id, x.title,
           CASE WHEN s.state = 'passed' AND (NOT s.provisional OR r.completed_at IS NOT NULL)
                THEN 'met' WHEN s.state = 'waived' THEN 'waived' ELSE 'open' END,
           coalesce(a.created_at, best.created_at, r.opened_at),
           CASE s.state WHEN 'passed' THEN s.share END, a.actor_id, a.detail ->> 'reason',
           jsonb_build_object('state', s.state, 'share', s.share, 'provisional', s.provisional,
                              'mark', mark_on(best.id))
    FROM enrollments e JOIN rounds r ON r.enrollment_id = e.id
    JOIN exercise_standings s ON s.round_id = r.id JOIN exercises x ON x.id = s.exercise_id
    LEFT JOIN LATERAL (
        SELECT * FROM submissions b
        WHERE (b.round_id, b.exercise_id) = (r.id, x.id) AND NOT b.practice
        ORDER BY (SELECT passed FROM exercise_audit WHERE submission_id = b.id
                  ORDER BY number DESC LIMIT 1) DESC NULLS LAST, b.created_at DESC LIMIT 1
    ) best ON true
    LEFT JOIN LATERAL (
        SELECT * FROM audit_log
        WHERE s.waived AND subject = 'course:' || e.course_id AND action = 'exercise_waived'
          AND detail @> jsonb_build_object('exercise_id', x.id, 'user_id', e.user_id)
        ORDER BY created_at DESC LIMIT 1
    ) a ON true
    WHERE e.id = ANY (enrollment_ids)
    ON CONFLICT ON CONSTRAINT one_requirement_per_subject DO UPDATE
    SET (state, since, score, waived_by, waiver_reason, evidence) = (
        excluded.state, excluded.since, excluded.score, excluded.waived_by, excluded.waiver_reason,
        excluded.evidence)
    WHERE q.certified_at IS NULL;
END $$;
CALL grant_to_app('EXECUTE', 'FUNCTION adopt_requirements');

DO $$
DECLARE
    organization uuid;
BEGIN
    FOR organization IN SELECT organization_ids() LOOP
        PERFORM set_config('skillnet.org_id', organization::text, true);
        -- A provisional score, pass or fail, now waits for its mark and has spent no attempt. The
        -- earlier release still counts it as one, so there must be room for an answer after it.
        UPDATE exercise_standings g
        SET state = CASE WHEN waived THEN 'waived' ELSE 'waiting' END, provisional = false,
            share = NULL, allowed = greatest(allowed, used + 1), used = used - unmarked.answers
        FROM (SELECT s.round_id, s.exercise_id, count(*) AS answers
              FROM submissions s JOIN rounds r ON r.id = s.round_id AND r.completed_at IS NULL
              WHERE s.awaits = 'person' AND (SELECT provisional FROM exercise_audit
                                             WHERE submission_id = s.id ORDER BY number DESC LIMIT 1)
              GROUP BY 1, 2) AS unmarked
        WHERE (g.round_id, g.exercise_id) = (unmarked.round_id, unmarked.exercise_id)
          AND (g.state <> 'passed' OR g.provisional);
        PERFORM adopt_requirements(ARRAY(SELECT id FROM enrollments));
    END LOOP;
    PERFORM set_config('skillnet.org_id', '', true);
END $$;

CREATE FUNCTION adopt_at_commit() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM adopt_requirements(ARRAY(SELECT enrollment_id FROM rounds WHERE id = NEW.round_id));
    RETURN NULL;
END $$;

-- Later releases connect under the name `skillnet`, and keep `requirements` themselves.
DO $$
DECLARE
    event text;
BEGIN
    FOREACH event IN ARRAY ARRAY[
        'UPDATE OF route, superseded ON progress', 'UPDATE OF state ON exercise_standings',
        'INSERT ON lesson_completions', 'INSERT ON certificates'
    ] LOOP
        EXECUTE format($trigger$
            CREATE CONSTRAINT TRIGGER earlier_release_is_adopted AFTER %s
            DEFERRABLE INITIALLY DEFERRED FOR EACH ROW
            WHEN (current_setting('application_name') <> 'skillnet' AND current_org() IS NOT NULL)
            EXECUTE FUNCTION adopt_at_commit()
        $trigger$, event);
    END LOOP;
END $$;
