-- The schema as the migrations leave it. Written by `make schema`: do not edit it.

CREATE EXTENSION IF NOT EXISTS vector WITH SCHEMA public;

CREATE FUNCTION adopt_at_commit() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM adopt_requirements(ARRAY(SELECT enrollment_id FROM rounds WHERE id = NEW.round_id));
    RETURN NULL;
END $$;

CREATE FUNCTION adopt_requirements(enrollment_ids uuid[]) RETURNS void
    LANGUAGE plpgsql
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_custom_plan'
    AS $_$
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
END $_$;

CREATE FUNCTION any_identity_provider() RETURNS boolean
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT EXISTS (SELECT FROM identity_providers)
$$;

CREATE FUNCTION certificate_organization(exact_code text) RETURNS uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT org_id FROM certificates WHERE code = exact_code
$$;

CREATE FUNCTION current_org() RETURNS uuid
    LANGUAGE sql STABLE
    RETURN (NULLIF(current_setting('skillnet.org_id'::text, true), ''::text))::uuid;

CREATE FUNCTION delete_attachment_unless_held() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM attachments a WHERE (org_id, id) = (OLD.org_id, OLD.attachment_id)
    AND NOT EXISTS (SELECT FROM training_records WHERE (org_id, attachment_id) = (a.org_id, a.id));
    RETURN NULL;
END $$;

CREATE FUNCTION delete_picture_unless_held() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM pictures WHERE org_id = OLD.org_id AND hash = OLD.hash;
    RETURN NULL;
EXCEPTION WHEN foreign_key_violation THEN
    RETURN NULL;
END $$;

CREATE FUNCTION find_session(hash bytea) RETURNS TABLE(org_id uuid, id uuid, by_provider boolean)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT org_id, id, confirm_by IS NOT NULL FROM sessions
    WHERE token_hash = hash AND expires_at > now()
$$;

CREATE FUNCTION folded(text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN btrim(regexp_replace(regexp_replace(NORMALIZE(lower($1), NFKD), '[\u0300-\u036f]'::text, ''::text, 'g'::text), '\s+'::text, ' '::text, 'g'::text));

CREATE FUNCTION forget_comments_in_revocations(person uuid) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    WITH copied AS (
        SELECT v.certificate_id, v.reason, coalesce(
            substring(v.reason FROM '^The answer to “.*?” was marked as not passed\.'),
            substring(v.reason FROM '^La respuesta a «.*?» se calificó como no superada\.')) AS bare
        FROM revocations v JOIN certificates c ON c.id = v.certificate_id
        JOIN enrollments e ON e.id = c.enrollment_id
        WHERE e.org_id = current_org() AND e.user_id = person AND EXISTS (
            SELECT FROM submissions s JOIN exercise_audit a ON a.submission_id = s.id
            WHERE s.user_id = person AND s.round_id = c.round_id
              AND a.source = 'person' AND NOT a.passed AND a.remarks IS NULL)
    ), logged AS (
        UPDATE audit_log a SET detail = detail || jsonb_build_object('reason', bare) FROM copied
        WHERE a.org_id = current_org() AND bare <> reason AND action = 'certificate_revoked'
          AND detail ->> 'user_id' = person::text AND detail ->> 'reason' = reason
    )
    UPDATE revocations v SET reason = bare FROM copied
    WHERE v.org_id = current_org() AND v.certificate_id = copied.certificate_id
      AND bare <> copied.reason
$$;

CREATE FUNCTION forget_course_in_audit_log(course uuid) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    UPDATE audit_log SET detail = '{}'
    WHERE org_id = current_org() AND subject = 'course:' || course
      AND NOT EXISTS (SELECT FROM courses WHERE id = course)
$$;

CREATE FUNCTION forget_deleted_names_in_audit_log(course uuid, since timestamp with time zone) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $_$
    WITH titles AS (
        SELECT v.title FROM revisions v JOIN nodes n ON n.id = v.node_id WHERE n.course_id = course
    )
    UPDATE audit_log SET detail = detail
        || CASE WHEN detail ? 'filename'
                 AND NOT EXISTS (SELECT FROM documents WHERE filename = detail ->> 'filename')
                THEN '{"filename": "…"}' ELSE '{}' END::jsonb
        || CASE WHEN detail ?& '{node_id,title}' AND detail ->> 'title' NOT IN (TABLE titles)
                THEN '{"title": "…"}' ELSE '{}' END::jsonb
        || CASE WHEN EXISTS (SELECT FROM jsonb_path_query(detail, '$.diff.*[*].title') AS named
                             WHERE named #>> '{}' NOT IN (TABLE titles))
                THEN '{"diff": {}}' ELSE '{}' END::jsonb
    WHERE org_id = current_org() AND subject = 'course:' || course AND created_at >= since
$_$;

CREATE FUNCTION forget_in_audit_log(person uuid) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    UPDATE audit_log SET detail = detail - 'user_id' - 'reason'
    WHERE org_id = current_org() AND detail ->> 'user_id' = person::text
      AND NOT EXISTS (SELECT FROM users WHERE id = person)
$$;

CREATE PROCEDURE grant_to_app(IN privileges text, IN object text)
    LANGUAGE plpgsql
    AS $$
BEGIN
    EXECUTE format('REVOKE ALL ON %s FROM PUBLIC', object);
    EXECUTE format('GRANT %s ON %s TO %I', privileges, object, current_setting('skillnet.app_role'));
END $$;

CREATE FUNCTION issue_certificates(round_ids uuid[], mastered_ids uuid[]) RETURNS void
    LANGUAGE sql
    SET jit TO 'off'
    SET enable_nestloop TO 'on'
    AS $$
    -- Validity runs from the oldest proof, or retraining on one node would renew all the others.
    INSERT INTO certificates (enrollment_id, round_id, issued_at, expires_on, holder_name,
                              employee_number, course_title, organization_name, language,
                              progress_ids)
    SELECT e.id, r.id, r.completed_at,
           (least(r.completed_at, oldest.certified_at) AT TIME ZONE 'UTC')::date
               + make_interval(months => c.valid_months),
           u.full_name, u.employee_number, c.title,
           (SELECT name FROM organizations WHERE id = current_org()),
           coalesce(u.language, c.language, 'en'), due.ids
    FROM (
        SELECT round_id, array_remove(array_agg(progress_id ORDER BY place), NULL) AS ids
        FROM unnest(round_ids, mastered_ids) WITH ORDINALITY AS given (round_id, progress_id, place)
        GROUP BY round_id
    ) AS due,
    LATERAL (SELECT * FROM rounds WHERE id = due.round_id LIMIT 1) AS r,
    LATERAL (SELECT * FROM enrollments WHERE id = r.enrollment_id LIMIT 1) AS e,
    LATERAL (SELECT * FROM users WHERE id = e.user_id LIMIT 1) AS u,
    LATERAL (SELECT * FROM courses WHERE id = e.course_id LIMIT 1) AS c,
    LATERAL (SELECT min(certified_at) AS certified_at FROM proofs
             WHERE enrollment_id = e.id AND progress_id = ANY (due.ids)) AS oldest
    ON CONFLICT ON CONSTRAINT one_certificate_per_round DO NOTHING;

    INSERT INTO proofs (progress_id, enrollment_id, round_number, revision_id, route, mastered_at,
                        certified_at, waived_by, waiver_reason, questions, lessons)
    SELECT p.id, p.enrollment_id, earned.number, p.mastered_revision_id, p.route, p.mastered_at,
           cited.first_at, p.waived_by, p.waiver_reason,
           to_jsonb(ARRAY(
               SELECT jsonb_build_object(
                   'revision_id', d.revision_id, 'fact_id', d.fact_id, 'slot', d.slot,
                   'item', d.item - 'key', 'passed', d.passed, 'answered_at', d.answered_at)
               FROM deals d WHERE d.progress_id = p.id AND d.passed IS NOT NULL AND NOT d.voided
               ORDER BY d.number)),
           to_jsonb(ARRAY(
               SELECT jsonb_build_object('render_id', s.render_id, 'seen_at', s.first_seen_at)
               FROM render_views s
               WHERE (s.user_id, s.node_id) = (e.user_id, p.node_id)
                 AND s.first_seen_at <= p.mastered_at AND p.route <> 'probe'
                 AND (s.first_seen_at >= earned.opened_at OR s.render_id = p.pinned_render_id)
               ORDER BY s.first_seen_at))
    FROM (
        SELECT progress_id, min((SELECT completed_at FROM rounds WHERE id = round_id)) AS first_at
        FROM unnest(round_ids, mastered_ids) AS given (round_id, progress_id) GROUP BY progress_id
    ) AS cited,
    LATERAL (SELECT * FROM progress WHERE id = cited.progress_id LIMIT 1) AS p,
    LATERAL (SELECT * FROM rounds WHERE id = p.round_id LIMIT 1) AS earned,
    LATERAL (SELECT * FROM enrollments WHERE id = p.enrollment_id LIMIT 1) AS e
    ON CONFLICT DO NOTHING;
$$;

CREATE FUNCTION keep_cited_text() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF EXISTS (SELECT FROM requirements WHERE org_id = OLD.org_id AND OLD.hash = ANY (text_hashes)) THEN
        RAISE integrity_constraint_violation USING MESSAGE = TG_NAME, CONSTRAINT = TG_NAME;
    END IF;
    RETURN OLD;
END $$;

CREATE FUNCTION keep_enrollment_history() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO enrollment_history
        (org_id, user_id, course_id, enrolled_at, deadline, excused, started)
    SELECT org_id, id, OLD.course_id, OLD.created_at, OLD.deadline, OLD.excused,
           OLD.status = 'in_progress'
    FROM users WHERE (org_id, id) = (OLD.org_id, OLD.user_id)
      AND EXISTS (SELECT FROM courses WHERE (org_id, id) = (OLD.org_id, OLD.course_id));
    RETURN NULL;
END $$;

CREATE FUNCTION keep_person_history() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO person_history (org_id, user_id, job_title, site, manager_id, active)
    SELECT org_id, id, OLD.job_title, OLD.site,
           (SELECT id FROM users WHERE (org_id, id) = (OLD.org_id, OLD.manager_id)), OLD.active
    FROM users WHERE (org_id, id) = (OLD.org_id, OLD.id);
    RETURN NULL;
END $$;

CREATE PROCEDURE keep_to_tenant(IN name text, IN privileges text DEFAULT 'SELECT, INSERT, UPDATE, DELETE'::text, IN tenant_column text DEFAULT 'org_id'::text)
    LANGUAGE plpgsql
    AS $$
BEGIN
    EXECUTE format('ALTER TABLE %I ALTER %I SET DEFAULT current_org()', name, tenant_column);
    EXECUTE format('ALTER TABLE %I ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', name);
    -- The subquery hides the organisation from the planner. One that is newer than the statistics
    -- would be taken to have no rows, and each lookup would then go through all that it has.
    EXECUTE format(
        'CREATE POLICY tenant ON %I USING (%I = (SELECT current_org()))', name, tenant_column);
    CALL grant_to_app(privileges, name);
END $$;

CREATE FUNCTION kept_text(lesson text) RETURNS bytea
    LANGUAGE sql STRICT
    AS $$
    WITH hashed AS (SELECT sha256(convert_to(lesson, 'UTF8')) AS hash), kept AS (
        INSERT INTO certified_texts (hash, markdown) SELECT hash, lesson FROM hashed
        ON CONFLICT DO NOTHING
    )
    SELECT hash FROM hashed
$$;

CREATE FUNCTION last_day_is_over(org uuid, site text, last_day date) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN last_day < (now() AT TIME ZONE coalesce(
        (SELECT time_zone FROM site_time_zones z WHERE (z.org_id, z.site_key) = (org, folded(last_day_is_over.site))),
        (SELECT time_zone FROM organizations WHERE id = org), 'UTC'))::date;
END $$;

CREATE FUNCTION mark_on(submission uuid) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT jsonb_build_object('by', graded_by, 'at', created_at, 'passed', passed,
                              'share', round(score::numeric / max_points, 4))
    FROM exercise_audit WHERE submission_id = submission AND source = 'person'
    ORDER BY number DESC LIMIT 1
$$;

CREATE FUNCTION name_on(person uuid, moment timestamp with time zone) RETURNS text
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(
        (SELECT name FROM jsonb_to_recordset(former_names) AS former (name text, until timestamptz)
         WHERE until > moment ORDER BY until LIMIT 1),
        full_name)
    FROM users WHERE id = person
$$;

CREATE FUNCTION new_certificate_code() RETURNS text
    LANGUAGE sql
    AS $$
    WITH random AS MATERIALIZED (SELECT sha256(uuid_send(gen_random_uuid())) AS bytes)
    SELECT string_agg(
        CASE WHEN place IN (4, 8, 12) THEN '-' ELSE '' END
        || substr('0123456789ABCDEFGHJKMNPQRSTVWXYZ', get_byte(bytes, place) % 32 + 1, 1),
        '' ORDER BY place)
    FROM random, generate_series(0, 15) AS place
$$;

CREATE PROCEDURE open_to_lookups(IN name text)
    LANGUAGE plpgsql
    AS $$
BEGIN
    EXECUTE format('CREATE POLICY lookups ON %I FOR SELECT TO CURRENT_USER USING (true)', name);
END $$;

CREATE FUNCTION organization_ids() RETURNS SETOF uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT id FROM organizations ORDER BY created_at
$$;

CREATE FUNCTION organizations_with_due_deliveries(moment timestamp with time zone) RETURNS SETOF uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT DISTINCT org_id FROM webhook_deliveries WHERE next_try_at <= moment
$$;

CREATE FUNCTION organizations_with_open_jobs() RETURNS SETOF uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT DISTINCT org_id FROM jobs WHERE status IN ('pending', 'running')
$$;

CREATE FUNCTION provider_organization(organization text) RETURNS uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT o.id FROM organizations o JOIN identity_providers p ON p.org_id = o.id
    WHERE o.slug = organization
       OR (organization IS NULL AND NOT EXISTS (SELECT FROM organizations WHERE id <> o.id))
$$;

CREATE FUNCTION refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE integrity_constraint_violation USING MESSAGE = TG_NAME, CONSTRAINT = TG_NAME;
END $$;

CREATE FUNCTION session_holder(hash bytea) RETURNS TABLE(org_id uuid, id uuid, role text, session_id uuid)
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    RETURN QUERY
    SELECT u.org_id, u.id, u.role, s.id
    FROM sessions s JOIN users u ON (u.org_id, u.id) = (s.org_id, s.user_id)
    WHERE s.token_hash = hash AND least(s.expires_at, s.confirm_by) > now() AND u.active
      AND (u.leaving_date IS NULL OR NOT last_day_is_over(u.org_id, u.site, u.leaving_date));
END $$;

CREATE FUNCTION setup_link_organization(hash bytea) RETURNS uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT org_id FROM setup_links WHERE token_hash = hash AND expires_at > now()
$$;

CREATE FUNCTION sign_in_accounts(username text, organization text, device bytea) RETURNS TABLE(org_id uuid, user_id uuid, password_hash text, code_hash bytea, knows_device boolean)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT u.org_id, u.id, u.password_hash, c.code_hash, d.user_id IS NOT NULL
    FROM users u
    JOIN organizations o ON o.id = u.org_id
    LEFT JOIN sign_in_codes c ON (c.org_id, c.user_id) = (u.org_id, u.id)
    LEFT JOIN known_devices d ON (d.org_id, d.user_id, d.token_hash) = (u.org_id, u.id, device)
    WHERE (lower(u.email) = lower(username) OR lower(u.employee_number) = lower(username))
      AND u.active
      AND (u.leaving_date IS NULL OR NOT last_day_is_over(u.org_id, u.site, u.leaving_date))
      AND (organization IS NULL OR lower(organization) IN (o.slug, lower(o.name)))
    ORDER BY u.password_hash IS NULL, u.created_at
$$;

CREATE FUNCTION sign_in_candidates(username text, organization text) RETURNS TABLE(org_id uuid, user_id uuid, password_hash text)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT u.org_id, u.id, u.password_hash
    FROM users u JOIN organizations o ON o.id = u.org_id
    WHERE (lower(u.email) = lower(username) OR lower(u.employee_number) = lower(username))
      AND u.active
      AND (u.leaving_date IS NULL OR NOT last_day_is_over(u.org_id, u.site, u.leaving_date))
      AND (organization IS NULL OR lower(organization) IN (o.slug, lower(o.name)))
    LIMIT 2
$$;

CREATE FUNCTION socket_holder(socket_id text) RETURNS TABLE(org_id uuid, id uuid, role text, session_id uuid)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT holder.*
    FROM sockets k
    JOIN sessions s ON (s.org_id, s.id) = (k.org_id, k.session_id),
    session_holder(s.token_hash) holder
    WHERE k.id = socket_id
$$;

CREATE FUNCTION token_organization(hash bytea) RETURNS uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT org_id FROM api_tokens WHERE token_hash = hash
$$;

CREATE TABLE alembic_version (
    version_num character varying(32) NOT NULL
);

CREATE TABLE api_tokens (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    scopes text[] NOT NULL,
    token_hash bytea NOT NULL,
    created_by uuid,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    last_used_at timestamp with time zone,
    ended text,
    CONSTRAINT api_tokens_ended_check CHECK ((ended = ANY (ARRAY['revoked'::text, 'maker_left'::text])))
);

ALTER TABLE ONLY api_tokens FORCE ROW LEVEL SECURITY;

CREATE TABLE assignment_rules (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    course_id uuid NOT NULL,
    job_titles text[] NOT NULL,
    sites text[] NOT NULL,
    due_days integer,
    due_on date,
    created_at timestamp with time zone NOT NULL,
    departments text[] DEFAULT '{}'::text[] NOT NULL,
    path_id uuid,
    path_title text,
    path_step integer,
    CONSTRAINT due_in_one_way CHECK (((due_days IS NULL) OR (due_on IS NULL))),
    CONSTRAINT whole_step CHECK ((num_nulls(path_id, path_title, path_step) = ANY (ARRAY[0, 3])))
);

ALTER TABLE ONLY assignment_rules FORCE ROW LEVEL SECURITY;

CREATE TABLE attachments (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    filename text NOT NULL,
    format text NOT NULL,
    content bytea NOT NULL,
    uploaded_by uuid,
    created_at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY attachments FORCE ROW LEVEL SECURITY;

CREATE TABLE attempts (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    id uuid NOT NULL,
    progress_id uuid NOT NULL,
    item_id text NOT NULL,
    deal_number integer,
    render_id uuid,
    answer jsonb NOT NULL,
    passed boolean NOT NULL,
    result jsonb NOT NULL,
    latency_ms integer,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT answers_a_deal_or_a_lesson CHECK (((deal_number IS NULL) <> (render_id IS NULL)))
);

ALTER TABLE ONLY attempts FORCE ROW LEVEL SECURITY;

CREATE TABLE audit_log (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    actor_id uuid,
    action text NOT NULL,
    subject text NOT NULL,
    detail jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    token_id uuid
);

ALTER TABLE ONLY audit_log FORCE ROW LEVEL SECURITY;

CREATE TABLE certificates (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    code text DEFAULT new_certificate_code() NOT NULL,
    enrollment_id uuid NOT NULL,
    round_id uuid NOT NULL,
    issued_at timestamp with time zone NOT NULL,
    expires_on date,
    holder_name text NOT NULL,
    employee_number text,
    course_title text NOT NULL,
    organization_name text NOT NULL,
    language text DEFAULT 'en'::text NOT NULL,
    progress_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    issued_on date,
    could_see_answers boolean
);

ALTER TABLE ONLY certificates FORCE ROW LEVEL SECURITY;

CREATE TABLE certified_lessons (
    org_id uuid DEFAULT current_org() NOT NULL,
    certificate_id uuid NOT NULL,
    "position" integer NOT NULL,
    module_title text NOT NULL,
    title text NOT NULL,
    text_hash bytea NOT NULL,
    completed_at timestamp with time zone,
    exercises jsonb NOT NULL,
    document_id uuid,
    section_keys text[] NOT NULL,
    publication_id uuid
);

ALTER TABLE ONLY certified_lessons FORCE ROW LEVEL SECURITY;

CREATE TABLE certified_requirements (
    org_id uuid DEFAULT current_org() NOT NULL,
    certificate_id uuid NOT NULL,
    "position" integer NOT NULL,
    requirement_id uuid NOT NULL,
    required boolean NOT NULL
);

ALTER TABLE ONLY certified_requirements FORCE ROW LEVEL SECURITY;

CREATE TABLE certified_texts (
    org_id uuid DEFAULT current_org() NOT NULL,
    hash bytea NOT NULL,
    markdown text NOT NULL
);

ALTER TABLE ONLY certified_texts FORCE ROW LEVEL SECURITY;

CREATE TABLE chat_turns (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    session_id uuid NOT NULL,
    node_id uuid,
    message text NOT NULL,
    context text,
    job_id uuid,
    reply jsonb,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    manual_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    unanswered_by uuid
);

ALTER TABLE ONLY chat_turns FORCE ROW LEVEL SECURITY;

CREATE TABLE checklists (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    course_id uuid NOT NULL,
    title text NOT NULL,
    steps text[] NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    archived boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

ALTER TABLE ONLY checklists FORCE ROW LEVEL SECURITY;

CREATE TABLE chunks (
    org_id uuid DEFAULT current_org() NOT NULL,
    document_id uuid NOT NULL,
    "position" integer NOT NULL,
    section text NOT NULL,
    page integer,
    text text NOT NULL,
    lexemes tsvector NOT NULL,
    embedding vector,
    embedding_model text,
    block integer,
    sentence_embeddings vector[],
    CONSTRAINT vector_names_its_model CHECK (((embedding IS NULL) = (embedding_model IS NULL)))
);

ALTER TABLE ONLY chunks FORCE ROW LEVEL SECURITY;

CREATE TABLE course_grants (
    org_id uuid DEFAULT current_org() NOT NULL,
    course_id uuid NOT NULL,
    user_id uuid NOT NULL,
    power text NOT NULL,
    CONSTRAINT known_power CHECK ((power = ANY (ARRAY['author'::text, 'reviewer'::text])))
);

ALTER TABLE ONLY course_grants FORCE ROW LEVEL SECURITY;

CREATE TABLE course_languages (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    course_id uuid NOT NULL,
    language text NOT NULL
);

ALTER TABLE ONLY course_languages FORCE ROW LEVEL SECURITY;

CREATE TABLE course_pictures (
    org_id uuid DEFAULT current_org() NOT NULL,
    course_id uuid NOT NULL,
    hash text NOT NULL,
    published boolean DEFAULT false NOT NULL
);

ALTER TABLE ONLY course_pictures FORCE ROW LEVEL SECURITY;

CREATE TABLE courses (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    title text NOT NULL,
    language text,
    source_document_id uuid,
    archived boolean DEFAULT false NOT NULL,
    delivery_mode text DEFAULT 'static'::text NOT NULL,
    schema_status text DEFAULT 'draft'::text NOT NULL,
    schema_version integer DEFAULT 1 NOT NULL,
    intent_density integer DEFAULT 3 NOT NULL,
    source_only boolean DEFAULT false NOT NULL,
    outline_origin text,
    baseline jsonb DEFAULT '{}'::jsonb NOT NULL,
    warnings jsonb DEFAULT '[]'::jsonb NOT NULL,
    validated_by uuid,
    validated_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    static_published_at timestamp with time zone,
    static_draft jsonb DEFAULT '[]'::jsonb NOT NULL,
    static_version integer DEFAULT 0 NOT NULL,
    valid_months integer,
    draft_settings jsonb DEFAULT '{}'::jsonb NOT NULL,
    draft_document_id uuid,
    recorded_only boolean DEFAULT false NOT NULL,
    CONSTRAINT courses_delivery_mode_check CHECK ((delivery_mode = ANY (ARRAY['static'::text, 'dynamic'::text]))),
    CONSTRAINT courses_intent_density_check CHECK (((intent_density >= 1) AND (intent_density <= 5))),
    CONSTRAINT courses_outline_origin_check CHECK ((outline_origin = ANY (ARRAY['model'::text, 'source'::text]))),
    CONSTRAINT courses_schema_status_check CHECK ((schema_status = ANY (ARRAY['draft'::text, 'proposed'::text, 'validated'::text]))),
    CONSTRAINT courses_valid_months_check CHECK ((valid_months > 0))
);

ALTER TABLE ONLY courses FORCE ROW LEVEL SECURITY;

CREATE TABLE deals (
    org_id uuid DEFAULT current_org() NOT NULL,
    progress_id uuid NOT NULL,
    number integer NOT NULL,
    revision_id uuid NOT NULL,
    question_id uuid NOT NULL,
    slot text,
    cycle integer NOT NULL,
    fact_id text NOT NULL,
    item jsonb NOT NULL,
    passed boolean,
    dealt_at timestamp with time zone NOT NULL,
    answered_at timestamp with time zone,
    voided boolean DEFAULT false NOT NULL,
    statements jsonb DEFAULT '[]'::jsonb NOT NULL,
    misjudged integer[] DEFAULT '{}'::integer[] NOT NULL,
    run integer[] DEFAULT '{}'::integer[] NOT NULL,
    left_for_lesson boolean DEFAULT false NOT NULL,
    translation jsonb,
    CONSTRAINT deals_slot_check CHECK ((slot = ANY (ARRAY['A'::text, 'B'::text, 'C'::text])))
);

ALTER TABLE ONLY deals FORCE ROW LEVEL SECURITY;

CREATE TABLE dialogue_turns (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    round_id uuid NOT NULL,
    exercise_id uuid NOT NULL,
    turn_id uuid NOT NULL,
    said text NOT NULL,
    reply text,
    scripted boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

ALTER TABLE ONLY dialogue_turns FORCE ROW LEVEL SECURITY;

CREATE TABLE document_pictures (
    org_id uuid DEFAULT current_org() NOT NULL,
    document_id uuid NOT NULL,
    hash text NOT NULL
);

ALTER TABLE ONLY document_pictures FORCE ROW LEVEL SECURITY;

CREATE TABLE documents (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    filename text NOT NULL,
    size_bytes bigint NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    file_version text,
    sha256 text,
    language text,
    page_count integer,
    warnings jsonb DEFAULT '[]'::jsonb NOT NULL,
    error_code text,
    error_message text,
    created_by uuid,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    replaces_id uuid,
    pictures_read boolean DEFAULT false NOT NULL,
    corrected boolean DEFAULT false NOT NULL,
    CONSTRAINT documents_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'processing'::text, 'ready'::text, 'error'::text])))
);

ALTER TABLE ONLY documents FORCE ROW LEVEL SECURITY;

CREATE TABLE draft_changes (
    org_id uuid DEFAULT current_org() NOT NULL,
    course_id uuid NOT NULL,
    part text NOT NULL,
    version integer NOT NULL,
    changed_by uuid,
    tab uuid,
    change jsonb NOT NULL
);

ALTER TABLE ONLY draft_changes FORCE ROW LEVEL SECURITY;

CREATE TABLE draft_readings (
    org_id uuid DEFAULT current_org() NOT NULL,
    course_id uuid NOT NULL,
    user_id uuid NOT NULL,
    view text NOT NULL,
    version integer NOT NULL
);

ALTER TABLE ONLY draft_readings FORCE ROW LEVEL SECURITY;

CREATE TABLE enrollment_history (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    course_id uuid NOT NULL,
    enrolled_at timestamp with time zone NOT NULL,
    until timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    deadline date,
    excused boolean NOT NULL,
    started boolean
);

ALTER TABLE ONLY enrollment_history FORCE ROW LEVEL SECURITY;

CREATE TABLE enrollments (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    course_id uuid NOT NULL,
    user_id uuid NOT NULL,
    deadline date,
    round_number integer DEFAULT 1 NOT NULL,
    status text DEFAULT 'assigned'::text NOT NULL,
    score numeric,
    completed_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    by_rule boolean DEFAULT false NOT NULL,
    excused boolean DEFAULT false NOT NULL,
    enrolled_on date,
    chosen_language text,
    CONSTRAINT enrollments_status_check CHECK ((status = ANY (ARRAY['assigned'::text, 'in_progress'::text, 'completed'::text])))
);

ALTER TABLE ONLY enrollments FORCE ROW LEVEL SECURITY;

CREATE TABLE exercise_audit (
    org_id uuid DEFAULT current_org() NOT NULL,
    submission_id uuid NOT NULL,
    number integer NOT NULL,
    source text NOT NULL,
    is_correct boolean NOT NULL,
    score integer NOT NULL,
    max_points integer NOT NULL,
    passed boolean NOT NULL,
    provisional boolean NOT NULL,
    changed boolean NOT NULL,
    remarks jsonb,
    solution jsonb NOT NULL,
    settings jsonb NOT NULL,
    model text,
    graded_by uuid,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT exercise_audit_source_check CHECK ((source = ANY (ARRAY['rules'::text, 'model'::text, 'person'::text]))),
    CONSTRAINT score_is_in_range CHECK (((score >= 0) AND (score <= max_points)))
);

ALTER TABLE ONLY exercise_audit FORCE ROW LEVEL SECURITY;

CREATE TABLE exercise_settings (
    org_id uuid DEFAULT current_org() NOT NULL,
    type text NOT NULL,
    settings jsonb NOT NULL
);

ALTER TABLE ONLY exercise_settings FORCE ROW LEVEL SECURITY;

CREATE TABLE exercise_standings (
    org_id uuid DEFAULT current_org() NOT NULL,
    round_id uuid NOT NULL,
    exercise_id uuid NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    share numeric,
    allowed integer DEFAULT 3 NOT NULL,
    used integer DEFAULT 0 NOT NULL,
    provisional boolean DEFAULT false NOT NULL,
    waived boolean DEFAULT false NOT NULL,
    CONSTRAINT attempts_are_limited CHECK ((used <= allowed)),
    CONSTRAINT exercise_standings_state_check CHECK ((state = ANY (ARRAY['open'::text, 'waiting'::text, 'passed'::text, 'spent'::text, 'waived'::text])))
);

ALTER TABLE ONLY exercise_standings FORCE ROW LEVEL SECURITY;

CREATE TABLE exercises (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    lesson_id uuid NOT NULL,
    "position" integer NOT NULL,
    type text NOT NULL,
    title text NOT NULL,
    content jsonb NOT NULL,
    solution jsonb NOT NULL,
    required boolean DEFAULT true NOT NULL,
    max_attempts integer DEFAULT 3 NOT NULL,
    archived boolean DEFAULT false NOT NULL,
    CONSTRAINT exercises_max_attempts_check CHECK ((max_attempts > 0))
);

ALTER TABLE ONLY exercises FORCE ROW LEVEL SECURITY;

CREATE TABLE help_requests (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    progress_id uuid NOT NULL,
    asked_at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY help_requests FORCE ROW LEVEL SECURITY;

CREATE TABLE hints (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    progress_id uuid NOT NULL,
    item_id text NOT NULL,
    number integer NOT NULL,
    hint jsonb NOT NULL,
    CONSTRAINT three_hints_at_most CHECK (((number >= 1) AND (number <= 3)))
);

ALTER TABLE ONLY hints FORCE ROW LEVEL SECURITY;

CREATE TABLE identities (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    issuer text NOT NULL,
    subject text NOT NULL,
    linked_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE ONLY identities FORCE ROW LEVEL SECURITY;

CREATE TABLE identity_providers (
    org_id uuid DEFAULT current_org() NOT NULL,
    issuer text NOT NULL,
    client_id text NOT NULL,
    encrypted_secret text NOT NULL,
    claim text NOT NULL,
    required_roles text[] DEFAULT '{}'::text[] NOT NULL
);

ALTER TABLE ONLY identity_providers FORCE ROW LEVEL SECURITY;

CREATE TABLE jobs (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    kind text NOT NULL,
    queue text NOT NULL,
    channel text NOT NULL,
    subject_id uuid NOT NULL,
    payload jsonb NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    attempt integer DEFAULT 0 NOT NULL,
    lease_until timestamp with time zone,
    resend_at timestamp with time zone NOT NULL,
    resends integer DEFAULT 0 NOT NULL,
    last_seq integer DEFAULT 0 NOT NULL,
    stream_attempt integer DEFAULT 0 NOT NULL,
    progress jsonb DEFAULT '{}'::jsonb NOT NULL,
    error_code text,
    error_message text,
    created_by uuid,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    finished_at timestamp with time zone,
    part_of uuid,
    CONSTRAINT failure_has_a_cause CHECK (((status <> 'failed'::text) OR (error_message IS NOT NULL))),
    CONSTRAINT jobs_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'running'::text, 'completed'::text, 'failed'::text])))
);

ALTER TABLE ONLY jobs FORCE ROW LEVEL SECURITY;

CREATE TABLE known_devices (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    token_hash bytea NOT NULL,
    signed_in_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

ALTER TABLE ONLY known_devices FORCE ROW LEVEL SECURITY;

CREATE TABLE learner_profiles (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    role_title text,
    sector text,
    experience_level text DEFAULT 'unknown'::text NOT NULL,
    preset text DEFAULT 'standard'::text NOT NULL,
    nodes_completed integer DEFAULT 0 NOT NULL,
    goal text,
    accessibility jsonb DEFAULT '{}'::jsonb NOT NULL,
    format_choice text,
    onboarding_completed_at timestamp with time zone,
    onboarding_skipped boolean DEFAULT false NOT NULL,
    CONSTRAINT learner_profiles_experience_level_check CHECK ((experience_level = ANY (ARRAY['unknown'::text, 'none'::text, 'some'::text, 'experienced'::text]))),
    CONSTRAINT learner_profiles_format_choice_check CHECK ((format_choice = ANY (ARRAY['text'::text, 'exercise'::text, 'code'::text, 'data'::text]))),
    CONSTRAINT learner_profiles_preset_check CHECK ((preset = ANY (ARRAY['standard'::text, 'focus'::text, 'fast'::text])))
);

ALTER TABLE ONLY learner_profiles FORCE ROW LEVEL SECURITY;

CREATE TABLE learning_events (
    org_id uuid DEFAULT current_org() NOT NULL,
    id bigint NOT NULL,
    user_id uuid NOT NULL,
    node_id uuid,
    type text NOT NULL,
    element text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT learning_events_element_check CHECK ((element = ANY (ARRAY['texto'::text, 'ejercicio'::text, 'codigo'::text, 'dato'::text]))),
    CONSTRAINT learning_events_type_check CHECK ((type = ANY (ARRAY['explain_click'::text, 'quiz_correct'::text, 'expand'::text, 'quiz_wrong'::text, 'scroll_slow'::text, 'view'::text, 'scroll_fast'::text])))
);

ALTER TABLE ONLY learning_events FORCE ROW LEVEL SECURITY;

ALTER TABLE learning_events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME learning_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE left_out_rules (
    org_id uuid DEFAULT current_org() NOT NULL,
    course_id uuid NOT NULL,
    rule_id text NOT NULL,
    reason text NOT NULL,
    left_out_by uuid,
    left_out_at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY left_out_rules FORCE ROW LEVEL SECURITY;

CREATE TABLE lesson_completions (
    org_id uuid DEFAULT current_org() NOT NULL,
    round_id uuid NOT NULL,
    lesson_id uuid NOT NULL,
    completed_at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY lesson_completions FORCE ROW LEVEL SECURITY;

CREATE TABLE lesson_reports (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    render_id uuid NOT NULL,
    item_id text NOT NULL,
    reason text NOT NULL,
    comment text NOT NULL,
    settled boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT lesson_reports_reason_check CHECK ((reason = ANY (ARRAY['wrong_key'::text, 'unclear'::text, 'not_in_manual'::text])))
);

ALTER TABLE ONLY lesson_reports FORCE ROW LEVEL SECURITY;

CREATE TABLE logos (
    org_id uuid DEFAULT current_org() NOT NULL,
    shape text NOT NULL,
    version text NOT NULL,
    png bytea NOT NULL
);

ALTER TABLE ONLY logos FORCE ROW LEVEL SECURITY;

CREATE TABLE mail_stops (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    address text NOT NULL,
    reason text NOT NULL,
    stopped_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone
);

ALTER TABLE ONLY mail_stops FORCE ROW LEVEL SECURITY;

CREATE TABLE manual_updates (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    course_id uuid NOT NULL,
    old_document_id uuid NOT NULL,
    new_document_id uuid NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    comparison jsonb NOT NULL,
    retired_node_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    ended_at timestamp with time zone,
    people integer DEFAULT 0 NOT NULL,
    earlier_changes jsonb DEFAULT '[]'::jsonb NOT NULL,
    CONSTRAINT manual_updates_status_check CHECK ((status = ANY (ARRAY['open'::text, 'published'::text, 'discarded'::text])))
);

ALTER TABLE ONLY manual_updates FORCE ROW LEVEL SECURITY;

CREATE TABLE model_usage (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid,
    use_case text NOT NULL,
    purpose text NOT NULL,
    model text NOT NULL,
    tokens_in integer,
    tokens_out integer,
    cost_usd numeric,
    duration_ms integer,
    ok boolean NOT NULL,
    error_code text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    about_id uuid
);

ALTER TABLE ONLY model_usage FORCE ROW LEVEL SECURITY;

CREATE TABLE modules (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    course_id uuid NOT NULL,
    "position" integer NOT NULL,
    title text NOT NULL,
    summary text DEFAULT ''::text NOT NULL,
    archived boolean DEFAULT false NOT NULL
);

ALTER TABLE ONLY modules FORCE ROW LEVEL SECURITY;

CREATE TABLE node_feedback (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    node_id uuid NOT NULL,
    revision_id uuid NOT NULL,
    difficulty text NOT NULL,
    unclear text,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT node_feedback_difficulty_check CHECK ((difficulty = ANY (ARRAY['easy'::text, 'ok'::text, 'hard'::text])))
);

ALTER TABLE ONLY node_feedback FORCE ROW LEVEL SECURITY;

CREATE TABLE nodes (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid NOT NULL,
    course_id uuid NOT NULL,
    skill_id uuid,
    archived boolean DEFAULT false NOT NULL,
    "position" integer NOT NULL,
    prerequisite_ids uuid[] NOT NULL,
    live_revision_id uuid,
    live_position integer,
    live_prerequisite_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    draft_skill_id uuid,
    CONSTRAINT live_node_has_a_revision CHECK (((live_position IS NULL) OR (live_revision_id IS NOT NULL)))
);

ALTER TABLE ONLY nodes FORCE ROW LEVEL SECURITY;

CREATE TABLE nudges (
    org_id uuid DEFAULT current_org() NOT NULL,
    enrollment_id uuid NOT NULL,
    nudged_by uuid,
    nudged_at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY nudges FORCE ROW LEVEL SECURITY;

CREATE TABLE observations (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    enrollment_id uuid NOT NULL,
    round_number integer NOT NULL,
    checklist_id uuid NOT NULL,
    title text NOT NULL,
    marks jsonb NOT NULL,
    passed boolean NOT NULL,
    observed_by uuid,
    observed_at timestamp with time zone NOT NULL,
    signed_at timestamp with time zone
);

ALTER TABLE ONLY observations FORCE ROW LEVEL SECURITY;

CREATE TABLE organizations (
    id uuid DEFAULT current_org() NOT NULL,
    name text NOT NULL,
    slug text NOT NULL,
    model_choices jsonb DEFAULT '{}'::jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    rewards_enabled boolean DEFAULT true NOT NULL,
    shuffle_salt uuid DEFAULT gen_random_uuid() NOT NULL,
    time_zone text,
    history_since timestamp with time zone DEFAULT now() NOT NULL,
    list_columns jsonb DEFAULT '{}'::jsonb NOT NULL,
    refreshers_enabled boolean DEFAULT true NOT NULL
);

ALTER TABLE ONLY organizations FORCE ROW LEVEL SECURITY;

CREATE TABLE person_history (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    until timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    job_title text,
    site text,
    manager_id uuid,
    active boolean NOT NULL
);

ALTER TABLE ONLY person_history FORCE ROW LEVEL SECURITY;

CREATE TABLE pictures (
    org_id uuid DEFAULT current_org() NOT NULL,
    hash text NOT NULL,
    look text NOT NULL,
    sketch vector(256) NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    alt text NOT NULL,
    webp bytea NOT NULL
);

ALTER TABLE ONLY pictures FORCE ROW LEVEL SECURITY;

CREATE TABLE progress (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    enrollment_id uuid NOT NULL,
    round_id uuid NOT NULL,
    node_id uuid NOT NULL,
    superseded boolean DEFAULT false NOT NULL,
    state text NOT NULL,
    mastery numeric NOT NULL,
    diagnostic boolean DEFAULT false NOT NULL,
    verdict text,
    band text,
    bloom text,
    consecutive_correct integer DEFAULT 0 NOT NULL,
    consecutive_failed integer DEFAULT 0 NOT NULL,
    last_error_kind text,
    cycle integer DEFAULT 1 NOT NULL,
    cycle_misses integer DEFAULT 0 NOT NULL,
    cycle_closed_at timestamp with time zone,
    route text,
    mastered_at timestamp with time zone,
    mastered_revision_id uuid,
    waived_by uuid,
    waiver_reason text,
    pinned_render_id uuid,
    wanted_render_id uuid,
    run integer[] DEFAULT '{}'::integer[] NOT NULL,
    reopened boolean DEFAULT false NOT NULL,
    CONSTRAINT known_route CHECK ((route = ANY (ARRAY['probe'::text, 'check'::text, 'confirmation'::text, 'waiver'::text]))),
    CONSTRAINT mastery_has_a_route CHECK (((state = 'mastered'::text) = (route IS NOT NULL))),
    CONSTRAINT progress_band_check CHECK ((band = ANY (ARRAY['novice'::text, 'neutral'::text, 'advanced'::text]))),
    CONSTRAINT progress_mastery_check CHECK (((mastery >= (0)::numeric) AND (mastery <= (1)::numeric))),
    CONSTRAINT progress_state_check CHECK ((state = ANY (ARRAY['not_started'::text, 'probing'::text, 'learning'::text, 'needs_review'::text, 'mastered'::text]))),
    CONSTRAINT progress_verdict_check CHECK ((verdict = ANY (ARRAY['mastered'::text, 'learning'::text])))
);

ALTER TABLE ONLY progress FORCE ROW LEVEL SECURITY;

CREATE TABLE proofs (
    org_id uuid DEFAULT current_org() NOT NULL,
    progress_id uuid NOT NULL,
    enrollment_id uuid NOT NULL,
    round_number integer NOT NULL,
    revision_id uuid NOT NULL,
    route text NOT NULL,
    mastered_at timestamp with time zone NOT NULL,
    certified_at timestamp with time zone NOT NULL,
    waived_by uuid,
    waiver_reason text,
    questions jsonb NOT NULL,
    lessons jsonb NOT NULL
);

ALTER TABLE ONLY proofs FORCE ROW LEVEL SECURITY;

CREATE TABLE question_reports (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    node_id uuid NOT NULL,
    revision_id uuid NOT NULL,
    question_id uuid NOT NULL,
    reason text NOT NULL,
    comment text NOT NULL,
    outcome text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    translated_into text,
    CONSTRAINT question_reports_outcome_check CHECK ((outcome = ANY (ARRAY['voided'::text, 'dismissed'::text]))),
    CONSTRAINT question_reports_reason_check CHECK ((reason = ANY (ARRAY['wrong_key'::text, 'unclear'::text, 'not_in_manual'::text])))
);

ALTER TABLE ONLY question_reports FORCE ROW LEVEL SECURITY;

CREATE TABLE rate_counts (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    action text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    count integer NOT NULL
);

ALTER TABLE ONLY rate_counts FORCE ROW LEVEL SECURITY;

CREATE TABLE record_corrections (
    org_id uuid DEFAULT current_org() NOT NULL,
    record_id uuid NOT NULL,
    completed_on date NOT NULL,
    expires_on date,
    provider text,
    filename text,
    reason text NOT NULL,
    corrected_by uuid,
    corrected_at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY record_corrections FORCE ROW LEVEL SECURITY;

CREATE TABLE recordings (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    round_id uuid NOT NULL,
    exercise_id uuid NOT NULL,
    filename text NOT NULL,
    status text DEFAULT 'uploading'::text NOT NULL,
    measures jsonb,
    error jsonb,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT ready_means_measured CHECK (((status = 'ready'::text) = (measures IS NOT NULL))),
    CONSTRAINT recordings_status_check CHECK ((status = ANY (ARRAY['uploading'::text, 'measuring'::text, 'ready'::text, 'error'::text])))
);

ALTER TABLE ONLY recordings FORCE ROW LEVEL SECURITY;

CREATE TABLE refresher_counts (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    answered integer NOT NULL,
    answered_at timestamp with time zone NOT NULL,
    day_ends_at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY refresher_counts FORCE ROW LEVEL SECURITY;

CREATE TABLE refreshers (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    course_id uuid NOT NULL,
    rule_key text NOT NULL,
    subject_id uuid NOT NULL,
    revision_id uuid,
    wordings text[] NOT NULL,
    question_id uuid NOT NULL,
    fact_id text NOT NULL,
    item jsonb NOT NULL,
    statements jsonb NOT NULL,
    passed boolean,
    misjudged integer[] DEFAULT '{}'::integer[] NOT NULL,
    answer_digest text,
    dealt_at timestamp with time zone NOT NULL,
    answered_at timestamp with time zone,
    translation jsonb
);

ALTER TABLE ONLY refreshers FORCE ROW LEVEL SECURITY;

CREATE TABLE reminder_marks (
    org_id uuid DEFAULT current_org() NOT NULL,
    enrollment_id uuid NOT NULL,
    occasion text NOT NULL,
    dismissed_at timestamp with time zone,
    mailed_at timestamp with time zone,
    letter_id uuid,
    claimed_at timestamp with time zone
);

ALTER TABLE ONLY reminder_marks FORCE ROW LEVEL SECURITY;

CREATE TABLE render_claims (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    node_id uuid NOT NULL,
    render_id uuid NOT NULL
);

ALTER TABLE ONLY render_claims FORCE ROW LEVEL SECURITY;

CREATE TABLE render_views (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    node_id uuid NOT NULL,
    render_id uuid NOT NULL,
    first_seen_at timestamp with time zone NOT NULL,
    told boolean DEFAULT false NOT NULL
);

ALTER TABLE ONLY render_views FORCE ROW LEVEL SECURITY;

CREATE TABLE renders (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    node_id uuid NOT NULL,
    revision_id uuid NOT NULL,
    cache_key text NOT NULL,
    brief jsonb NOT NULL,
    is_preview boolean DEFAULT false NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    job_id uuid,
    requested_by uuid,
    lesson jsonb,
    catalog_version text,
    library_version text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    withdrawn_at timestamp with time zone,
    withdrawal_note text DEFAULT ''::text NOT NULL,
    CONSTRAINT renders_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'generating'::text, 'ready'::text, 'fallback'::text, 'failed'::text, 'skipped'::text]))),
    CONSTRAINT served_lesson_has_provenance CHECK (((status <> ALL (ARRAY['ready'::text, 'fallback'::text])) OR ((lesson IS NOT NULL) AND (catalog_version IS NOT NULL) AND (library_version IS NOT NULL))))
);

ALTER TABLE ONLY renders FORCE ROW LEVEL SECURITY;

CREATE TABLE requirements (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    enrollment_id uuid NOT NULL,
    round_id uuid NOT NULL,
    kind text NOT NULL,
    subject_id uuid NOT NULL,
    title text NOT NULL,
    state text NOT NULL,
    since timestamp with time zone NOT NULL,
    score numeric,
    waived_by uuid,
    waiver_reason text,
    evidence jsonb NOT NULL,
    text_hashes bytea[] DEFAULT '{}'::bytea[] NOT NULL,
    certified_at timestamp with time zone,
    afterwards jsonb,
    lapsed boolean DEFAULT false NOT NULL,
    CONSTRAINT requirements_score_check CHECK (((score >= (0)::numeric) AND (score <= (1)::numeric))),
    CONSTRAINT requirements_state_check CHECK ((state = ANY (ARRAY['open'::text, 'met'::text, 'waived'::text])))
);

ALTER TABLE ONLY requirements FORCE ROW LEVEL SECURITY;

CREATE TABLE revisions (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    node_id uuid NOT NULL,
    number integer NOT NULL,
    title text NOT NULL,
    summary text NOT NULL,
    outcome text NOT NULL,
    criticality text NOT NULL,
    mastery_threshold numeric NOT NULL,
    skippable boolean NOT NULL,
    estimated_minutes integer,
    default_ui_format text NOT NULL,
    source_document_id uuid,
    source_headings text[] NOT NULL,
    source_hash text NOT NULL,
    preparation text NOT NULL,
    preparation_id uuid,
    origin text,
    pack jsonb NOT NULL,
    pack_hash text NOT NULL,
    questions jsonb NOT NULL,
    warnings jsonb NOT NULL,
    reviewed_by uuid,
    reviewed_at timestamp with time zone,
    published_at timestamp with time zone,
    inherited_lessons jsonb,
    proof text DEFAULT 'check'::text NOT NULL,
    source_parts jsonb DEFAULT '[]'::jsonb NOT NULL,
    job_titles text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT known_proof CHECK ((proof = ANY (ARRAY['check'::text, 'confirm'::text]))),
    CONSTRAINT published_means_reviewed CHECK (((published_at IS NULL) OR ((reviewed_at IS NOT NULL) AND (preparation = 'ready'::text)))),
    CONSTRAINT revisions_criticality_check CHECK ((criticality = ANY (ARRAY['critical'::text, 'required'::text, 'recommended'::text, 'contextual'::text]))),
    CONSTRAINT revisions_mastery_threshold_check CHECK (((mastery_threshold > (0)::numeric) AND (mastery_threshold <= (1)::numeric))),
    CONSTRAINT revisions_origin_check CHECK ((origin = ANY (ARRAY['model'::text, 'source'::text]))),
    CONSTRAINT revisions_preparation_check CHECK ((preparation = ANY (ARRAY['pending'::text, 'ready'::text, 'failed'::text, 'stale'::text, 'review_required'::text])))
);

ALTER TABLE ONLY revisions FORCE ROW LEVEL SECURITY;

CREATE TABLE revocations (
    org_id uuid DEFAULT current_org() NOT NULL,
    certificate_id uuid NOT NULL,
    reason text NOT NULL,
    revoked_at timestamp with time zone NOT NULL,
    revoked_by uuid,
    revoked_on date
);

ALTER TABLE ONLY revocations FORCE ROW LEVEL SECURITY;

CREATE TABLE reward_ledger (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    exercise_id uuid NOT NULL,
    number integer NOT NULL,
    submission_id uuid NOT NULL,
    xp integer NOT NULL,
    coins integer NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT reward_is_paid_once CHECK ((((number % 2) = 1) = (xp > 0)))
);

ALTER TABLE ONLY reward_ledger FORCE ROW LEVEL SECURITY;

CREATE TABLE rounds (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    enrollment_id uuid NOT NULL,
    number integer NOT NULL,
    reason text NOT NULL,
    node_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    opened_at timestamp with time zone DEFAULT now() NOT NULL,
    completed_at timestamp with time zone,
    score numeric,
    by_lessons boolean DEFAULT false NOT NULL,
    recorded boolean DEFAULT false NOT NULL,
    CONSTRAINT rounds_reason_check CHECK ((reason = ANY (ARRAY['first'::text, 'retraining'::text, 'new_node'::text, 'renewal'::text, 'outdated'::text])))
);

ALTER TABLE ONLY rounds FORCE ROW LEVEL SECURITY;

CREATE TABLE rule_accounts (
    org_id uuid DEFAULT current_org() NOT NULL,
    course_id uuid NOT NULL,
    number integer NOT NULL,
    document_id uuid,
    published_at timestamp with time zone NOT NULL,
    counts jsonb NOT NULL,
    topics jsonb NOT NULL,
    omissions jsonb NOT NULL
);

ALTER TABLE ONLY rule_accounts FORCE ROW LEVEL SECURITY;

CREATE TABLE rule_memories (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    rule_key text NOT NULL,
    stability double precision NOT NULL,
    difficulty double precision NOT NULL,
    missed boolean NOT NULL,
    answered_on date NOT NULL,
    due_on date NOT NULL,
    refreshers integer NOT NULL
);

ALTER TABLE ONLY rule_memories FORCE ROW LEVEL SECURITY;

CREATE TABLE sections (
    org_id uuid DEFAULT current_org() NOT NULL,
    document_id uuid NOT NULL,
    "position" integer NOT NULL,
    key text NOT NULL,
    content jsonb NOT NULL
);

ALTER TABLE ONLY sections FORCE ROW LEVEL SECURITY;

CREATE TABLE seeds (
    org_id uuid DEFAULT current_org() NOT NULL,
    node_id uuid NOT NULL,
    lesson_id uuid NOT NULL,
    source_hash text NOT NULL
);

ALTER TABLE ONLY seeds FORCE ROW LEVEL SECURITY;

CREATE TABLE sessions (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    token_hash bytea NOT NULL,
    user_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    confirm_by timestamp with time zone,
    encrypted_refresh_token text,
    CONSTRAINT confirmed_with_a_token CHECK (((confirm_by IS NULL) = (encrypted_refresh_token IS NULL)))
);

ALTER TABLE ONLY sessions FORCE ROW LEVEL SECURITY;

CREATE TABLE setup_links (
    org_id uuid DEFAULT current_org() NOT NULL,
    token_hash bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY setup_links FORCE ROW LEVEL SECURITY;

CREATE TABLE sign_in_codes (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    code_hash bytea NOT NULL,
    issued_by uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY sign_in_codes FORCE ROW LEVEL SECURITY;

CREATE TABLE sign_in_tries (
    account_hash bytea NOT NULL,
    tries integer NOT NULL,
    first_try_at timestamp with time zone NOT NULL
);

CREATE TABLE site_time_zones (
    org_id uuid DEFAULT current_org() NOT NULL,
    site text NOT NULL,
    site_key text GENERATED ALWAYS AS (folded(site)) STORED NOT NULL,
    time_zone text NOT NULL
);

ALTER TABLE ONLY site_time_zones FORCE ROW LEVEL SECURITY;

CREATE TABLE skills (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL
);

ALTER TABLE ONLY skills FORCE ROW LEVEL SECURITY;

CREATE TABLE sockets (
    org_id uuid DEFAULT current_org() NOT NULL,
    id text NOT NULL,
    session_id uuid NOT NULL,
    connected_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE ONLY sockets FORCE ROW LEVEL SECURITY;

CREATE TABLE static_lessons (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    module_id uuid NOT NULL,
    "position" integer NOT NULL,
    title text NOT NULL,
    markdown text NOT NULL,
    archived boolean DEFAULT false NOT NULL,
    source_headings text[] DEFAULT '{}'::text[] NOT NULL,
    words integer GENERATED ALWAYS AS (regexp_count(markdown, '\w+'::text)) STORED NOT NULL,
    source_document_id uuid
);

ALTER TABLE ONLY static_lessons FORCE ROW LEVEL SECURITY;

CREATE TABLE stream_events (
    org_id uuid DEFAULT current_org() NOT NULL,
    job_id uuid NOT NULL,
    seq integer NOT NULL,
    attempt integer NOT NULL,
    event text NOT NULL,
    data jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE ONLY stream_events FORCE ROW LEVEL SECURITY;

CREATE TABLE submissions (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    round_id uuid NOT NULL,
    exercise_id uuid NOT NULL,
    attempt_id uuid NOT NULL,
    answer jsonb,
    asked jsonb NOT NULL,
    duration_ms integer,
    practice boolean NOT NULL,
    awaits text,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT submissions_awaits_check CHECK ((awaits = ANY (ARRAY['model'::text, 'person'::text])))
);

ALTER TABLE ONLY submissions FORCE ROW LEVEL SECURITY;

CREATE TABLE subscriptions (
    org_id uuid DEFAULT current_org() NOT NULL,
    job_id uuid NOT NULL,
    socket_id text NOT NULL
);

ALTER TABLE ONLY subscriptions FORCE ROW LEVEL SECURITY;

CREATE TABLE term_explanations (
    org_id uuid DEFAULT current_org() NOT NULL,
    node_id uuid NOT NULL,
    cache_key text NOT NULL,
    term text NOT NULL,
    explanation text NOT NULL,
    hit_count integer DEFAULT 0 NOT NULL,
    last_used_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE ONLY term_explanations FORCE ROW LEVEL SECURITY;

CREATE TABLE training_records (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    enrollment_id uuid NOT NULL,
    completed_on date NOT NULL,
    expires_on date,
    provider text,
    attachment_id uuid,
    voided boolean DEFAULT false NOT NULL,
    recorded_by uuid,
    recorded_at timestamp with time zone NOT NULL,
    CONSTRAINT expires_after_completion CHECK ((expires_on >= completed_on))
);

ALTER TABLE ONLY training_records FORCE ROW LEVEL SECURITY;

CREATE TABLE translations (
    org_id uuid DEFAULT current_org() NOT NULL,
    language_id uuid NOT NULL,
    segment_id uuid NOT NULL,
    pairs jsonb NOT NULL,
    origin text NOT NULL,
    reading text DEFAULT 'unread'::text NOT NULL,
    objection text DEFAULT ''::text NOT NULL,
    approved_by uuid,
    approved_at timestamp with time zone,
    CONSTRAINT no_doubt_is_approved CHECK (((reading <> 'doubted'::text) OR (approved_at IS NULL))),
    CONSTRAINT translations_origin_check CHECK ((origin = ANY (ARRAY['model'::text, 'person'::text]))),
    CONSTRAINT translations_reading_check CHECK ((reading = ANY (ARRAY['unread'::text, 'passed'::text, 'doubted'::text])))
);

ALTER TABLE ONLY translations FORCE ROW LEVEL SECURITY;

CREATE TABLE user_skills (
    org_id uuid DEFAULT current_org() NOT NULL,
    user_id uuid NOT NULL,
    skill_id uuid NOT NULL,
    mastery numeric NOT NULL,
    granted_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE ONLY user_skills FORCE ROW LEVEL SECURITY;

CREATE TABLE users (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    email text,
    employee_number text,
    full_name text NOT NULL,
    password_hash text,
    role text NOT NULL,
    manager_id uuid,
    language text,
    active boolean DEFAULT true NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    job_title text,
    site text,
    hire_date date,
    former_names jsonb DEFAULT '[]'::jsonb NOT NULL,
    name_key text GENERATED ALWAYS AS (folded(full_name)) STORED,
    job_title_key text GENERATED ALWAYS AS (folded(job_title)) STORED,
    site_key text GENERATED ALWAYS AS (folded(site)) STORED,
    leaving_date date,
    department text,
    department_key text GENERATED ALWAYS AS (folded(department)) STORED,
    managed_sites text[] DEFAULT '{}'::text[] NOT NULL,
    was_admin boolean DEFAULT false NOT NULL,
    left_unlisted boolean DEFAULT false NOT NULL,
    CONSTRAINT an_audit_ends CHECK (((role <> 'auditor'::text) OR (leaving_date IS NOT NULL))),
    CONSTRAINT has_a_username CHECK (((email IS NOT NULL) OR (employee_number IS NOT NULL))),
    CONSTRAINT users_role_check CHECK ((role = ANY (ARRAY['admin'::text, 'manager'::text, 'employee'::text, 'auditor'::text])))
);

ALTER TABLE ONLY users FORCE ROW LEVEL SECURITY;

CREATE TABLE webhook_deliveries (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    webhook_id uuid NOT NULL,
    enrollment_id uuid,
    event text NOT NULL,
    data jsonb NOT NULL,
    occurrence text,
    created_at timestamp with time zone NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    tries integer DEFAULT 0 NOT NULL,
    next_try_at timestamp with time zone,
    last_try_at timestamp with time zone,
    reply_status integer,
    error jsonb,
    CONSTRAINT a_pending_delivery_has_a_time CHECK (((status = 'pending'::text) = (next_try_at IS NOT NULL))),
    CONSTRAINT webhook_deliveries_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'delivered'::text, 'failed'::text])))
);

ALTER TABLE ONLY webhook_deliveries FORCE ROW LEVEL SECURITY;

CREATE TABLE webhooks (
    org_id uuid DEFAULT current_org() NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    host text NOT NULL,
    encrypted_url text NOT NULL,
    encrypted_secret text NOT NULL,
    events text[] NOT NULL,
    created_at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY webhooks FORCE ROW LEVEL SECURITY;

CREATE TABLE withdrawals (
    org_id uuid DEFAULT current_org() NOT NULL,
    course_id uuid NOT NULL,
    user_id uuid NOT NULL
);

ALTER TABLE ONLY withdrawals FORCE ROW LEVEL SECURITY;

ALTER TABLE ONLY alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);

ALTER TABLE ONLY api_tokens
    ADD CONSTRAINT api_tokens_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY api_tokens
    ADD CONSTRAINT api_tokens_token_hash_key UNIQUE (token_hash);

ALTER TABLE ONLY assignment_rules
    ADD CONSTRAINT assignment_rules_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY attachments
    ADD CONSTRAINT attachments_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY certificates
    ADD CONSTRAINT certificates_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY certified_lessons
    ADD CONSTRAINT certified_lessons_pkey PRIMARY KEY (org_id, certificate_id, "position");

ALTER TABLE ONLY certified_requirements
    ADD CONSTRAINT certified_requirements_pkey PRIMARY KEY (org_id, certificate_id, "position");

ALTER TABLE ONLY certified_texts
    ADD CONSTRAINT certified_texts_pkey PRIMARY KEY (org_id, hash);

ALTER TABLE ONLY chat_turns
    ADD CONSTRAINT chat_turns_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY checklists
    ADD CONSTRAINT checklists_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY chunks
    ADD CONSTRAINT chunks_pkey PRIMARY KEY (org_id, document_id, "position");

ALTER TABLE ONLY course_grants
    ADD CONSTRAINT course_grants_pkey PRIMARY KEY (org_id, course_id, user_id);

ALTER TABLE ONLY course_languages
    ADD CONSTRAINT course_languages_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY assignment_rules
    ADD CONSTRAINT course_once_in_a_path UNIQUE (org_id, path_id, course_id);

ALTER TABLE ONLY course_pictures
    ADD CONSTRAINT course_pictures_pkey PRIMARY KEY (org_id, course_id, hash);

ALTER TABLE ONLY courses
    ADD CONSTRAINT courses_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY deals
    ADD CONSTRAINT deals_pkey PRIMARY KEY (org_id, progress_id, number);

ALTER TABLE ONLY dialogue_turns
    ADD CONSTRAINT dialogue_turns_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY document_pictures
    ADD CONSTRAINT document_pictures_pkey PRIMARY KEY (org_id, document_id, hash);

ALTER TABLE ONLY documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY draft_changes
    ADD CONSTRAINT draft_changes_pkey PRIMARY KEY (org_id, course_id, part);

ALTER TABLE ONLY draft_readings
    ADD CONSTRAINT draft_readings_pkey PRIMARY KEY (org_id, course_id, user_id, view);

ALTER TABLE ONLY course_languages
    ADD CONSTRAINT each_language_once UNIQUE (org_id, course_id, language);

ALTER TABLE ONLY enrollments
    ADD CONSTRAINT enrollments_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY exercise_audit
    ADD CONSTRAINT exercise_audit_pkey PRIMARY KEY (org_id, submission_id, number);

ALTER TABLE ONLY exercise_settings
    ADD CONSTRAINT exercise_settings_pkey PRIMARY KEY (org_id, type);

ALTER TABLE ONLY exercise_standings
    ADD CONSTRAINT exercise_standings_pkey PRIMARY KEY (org_id, round_id, exercise_id);

ALTER TABLE ONLY exercises
    ADD CONSTRAINT exercises_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY help_requests
    ADD CONSTRAINT help_requests_pkey PRIMARY KEY (org_id, progress_id);

ALTER TABLE ONLY hints
    ADD CONSTRAINT hints_pkey PRIMARY KEY (org_id, progress_id, item_id, number);

ALTER TABLE ONLY identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (org_id, user_id);

ALTER TABLE ONLY identity_providers
    ADD CONSTRAINT identity_providers_pkey PRIMARY KEY (org_id);

ALTER TABLE ONLY jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY known_devices
    ADD CONSTRAINT known_devices_pkey PRIMARY KEY (org_id, user_id, token_hash);

ALTER TABLE ONLY learner_profiles
    ADD CONSTRAINT learner_profiles_pkey PRIMARY KEY (org_id, user_id);

ALTER TABLE ONLY learning_events
    ADD CONSTRAINT learning_events_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY left_out_rules
    ADD CONSTRAINT left_out_rules_pkey PRIMARY KEY (org_id, course_id, rule_id);

ALTER TABLE ONLY lesson_completions
    ADD CONSTRAINT lesson_completions_pkey PRIMARY KEY (org_id, round_id, lesson_id);

ALTER TABLE ONLY lesson_reports
    ADD CONSTRAINT lesson_reports_pkey PRIMARY KEY (org_id, render_id, user_id, item_id);

ALTER TABLE ONLY logos
    ADD CONSTRAINT logos_pkey PRIMARY KEY (org_id, shape);

ALTER TABLE ONLY manual_updates
    ADD CONSTRAINT manual_updates_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY model_usage
    ADD CONSTRAINT model_usage_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY modules
    ADD CONSTRAINT modules_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY node_feedback
    ADD CONSTRAINT node_feedback_pkey PRIMARY KEY (org_id, user_id, node_id);

ALTER TABLE ONLY nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY observations
    ADD CONSTRAINT observations_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY attempts
    ADD CONSTRAINT one_answer_per_deal UNIQUE (org_id, progress_id, deal_number);

ALTER TABLE ONLY attempts
    ADD CONSTRAINT one_attempt_per_id PRIMARY KEY (org_id, user_id, id);

ALTER TABLE ONLY certificates
    ADD CONSTRAINT one_certificate_per_code UNIQUE (code);

ALTER TABLE ONLY certificates
    ADD CONSTRAINT one_certificate_per_round UNIQUE (org_id, round_id);

ALTER TABLE ONLY enrollments
    ADD CONSTRAINT one_enrollment_per_course UNIQUE (org_id, user_id, course_id);

ALTER TABLE ONLY reward_ledger
    ADD CONSTRAINT one_entry_per_turn PRIMARY KEY (org_id, user_id, exercise_id, number);

ALTER TABLE ONLY reminder_marks
    ADD CONSTRAINT one_mark_per_occasion PRIMARY KEY (org_id, enrollment_id, occasion);

ALTER TABLE ONLY nudges
    ADD CONSTRAINT one_nudge_per_enrollment PRIMARY KEY (org_id, enrollment_id);

ALTER TABLE ONLY organizations
    ADD CONSTRAINT one_organization_per_slug UNIQUE (slug);

ALTER TABLE ONLY identities
    ADD CONSTRAINT one_person_per_identity UNIQUE (org_id, issuer, subject);

ALTER TABLE ONLY progress
    ADD CONSTRAINT one_pre_test_per_round UNIQUE (org_id, round_id, node_id);

ALTER TABLE ONLY requirements
    ADD CONSTRAINT one_requirement_per_subject UNIQUE (org_id, round_id, kind, subject_id);

ALTER TABLE ONLY mail_stops
    ADD CONSTRAINT one_stop_per_person PRIMARY KEY (org_id, user_id);

ALTER TABLE ONLY submissions
    ADD CONSTRAINT one_submission_per_attempt UNIQUE (org_id, user_id, attempt_id);

ALTER TABLE ONLY site_time_zones
    ADD CONSTRAINT one_time_zone_per_site PRIMARY KEY (org_id, site_key);

ALTER TABLE ONLY dialogue_turns
    ADD CONSTRAINT one_turn_per_id UNIQUE (org_id, round_id, exercise_id, turn_id);

ALTER TABLE ONLY organizations
    ADD CONSTRAINT organizations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY pictures
    ADD CONSTRAINT pictures_pkey PRIMARY KEY (org_id, hash);

ALTER TABLE ONLY progress
    ADD CONSTRAINT progress_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY proofs
    ADD CONSTRAINT proofs_pkey PRIMARY KEY (org_id, progress_id);

ALTER TABLE ONLY question_reports
    ADD CONSTRAINT question_reports_pkey PRIMARY KEY (org_id, revision_id, question_id, user_id);

ALTER TABLE ONLY rate_counts
    ADD CONSTRAINT rate_counts_pkey PRIMARY KEY (org_id, user_id, action);

ALTER TABLE ONLY recordings
    ADD CONSTRAINT recordings_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY refresher_counts
    ADD CONSTRAINT refresher_counts_pkey PRIMARY KEY (org_id, user_id);

ALTER TABLE ONLY refreshers
    ADD CONSTRAINT refreshers_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY render_claims
    ADD CONSTRAINT render_claims_pkey PRIMARY KEY (org_id, user_id, node_id);

ALTER TABLE ONLY render_views
    ADD CONSTRAINT render_views_pkey PRIMARY KEY (org_id, user_id, node_id, render_id);

ALTER TABLE ONLY renders
    ADD CONSTRAINT renders_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY requirements
    ADD CONSTRAINT requirements_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY revisions
    ADD CONSTRAINT revisions_org_id_node_id_number_key UNIQUE (org_id, node_id, number);

ALTER TABLE ONLY revisions
    ADD CONSTRAINT revisions_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY revocations
    ADD CONSTRAINT revocations_pkey PRIMARY KEY (org_id, certificate_id);

ALTER TABLE ONLY rounds
    ADD CONSTRAINT rounds_org_id_enrollment_id_number_key UNIQUE (org_id, enrollment_id, number);

ALTER TABLE ONLY rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY rule_accounts
    ADD CONSTRAINT rule_accounts_pkey PRIMARY KEY (org_id, course_id, number);

ALTER TABLE ONLY rule_memories
    ADD CONSTRAINT rule_memories_pkey PRIMARY KEY (org_id, user_id, rule_key);

ALTER TABLE ONLY sections
    ADD CONSTRAINT sections_pkey PRIMARY KEY (org_id, document_id, "position");

ALTER TABLE ONLY seeds
    ADD CONSTRAINT seeds_pkey PRIMARY KEY (org_id, node_id);

ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_token_hash_key UNIQUE (token_hash);

ALTER TABLE ONLY setup_links
    ADD CONSTRAINT setup_links_pkey PRIMARY KEY (org_id);

ALTER TABLE ONLY setup_links
    ADD CONSTRAINT setup_links_token_hash_key UNIQUE (token_hash);

ALTER TABLE ONLY sign_in_codes
    ADD CONSTRAINT sign_in_codes_pkey PRIMARY KEY (org_id, user_id);

ALTER TABLE ONLY sign_in_tries
    ADD CONSTRAINT sign_in_tries_pkey PRIMARY KEY (account_hash);

ALTER TABLE ONLY skills
    ADD CONSTRAINT skills_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY sockets
    ADD CONSTRAINT sockets_id_key UNIQUE (id);

ALTER TABLE ONLY sockets
    ADD CONSTRAINT sockets_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY static_lessons
    ADD CONSTRAINT static_lessons_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY stream_events
    ADD CONSTRAINT stream_events_pkey PRIMARY KEY (org_id, job_id, seq);

ALTER TABLE ONLY submissions
    ADD CONSTRAINT submissions_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (org_id, job_id, socket_id);

ALTER TABLE ONLY term_explanations
    ADD CONSTRAINT term_explanations_pkey PRIMARY KEY (org_id, node_id, cache_key);

ALTER TABLE ONLY training_records
    ADD CONSTRAINT training_records_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY translations
    ADD CONSTRAINT translations_pkey PRIMARY KEY (org_id, language_id, segment_id);

ALTER TABLE ONLY user_skills
    ADD CONSTRAINT user_skills_pkey PRIMARY KEY (org_id, user_id, skill_id);

ALTER TABLE ONLY users
    ADD CONSTRAINT users_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (org_id, id);

ALTER TABLE ONLY withdrawals
    ADD CONSTRAINT withdrawals_pkey PRIMARY KEY (org_id, user_id, course_id);

CREATE INDEX assignment_rules_org_id_course_id_idx ON assignment_rules USING btree (org_id, course_id);

CREATE INDEX attachments_org_id_uploaded_by_idx ON attachments USING btree (org_id, uploaded_by);

CREATE INDEX audit_log_org_id_subject_created_at_idx ON audit_log USING btree (org_id, subject, created_at);

CREATE INDEX audit_log_org_id_token_id_created_at_idx ON audit_log USING btree (org_id, token_id, created_at) WHERE (token_id IS NOT NULL);

CREATE INDEX certificates_org_id_enrollment_id_issued_at_idx ON certificates USING btree (org_id, enrollment_id, issued_at);

CREATE INDEX certificates_org_id_issued_at_id_idx ON certificates USING btree (org_id, issued_at, id);

CREATE INDEX certified_requirements_org_id_requirement_id_idx ON certified_requirements USING btree (org_id, requirement_id);

CREATE INDEX chat_turns_org_id_unanswered_by_idx ON chat_turns USING btree (org_id, unanswered_by) WHERE (unanswered_by IS NOT NULL);

CREATE INDEX chat_turns_org_id_user_id_created_at_idx ON chat_turns USING btree (org_id, user_id, created_at);

CREATE INDEX checklists_org_id_course_id_idx ON checklists USING btree (org_id, course_id);

CREATE INDEX course_grants_org_id_user_id_idx ON course_grants USING btree (org_id, user_id);

CREATE INDEX course_pictures_org_id_hash_idx ON course_pictures USING btree (org_id, hash);

CREATE INDEX dialogue_turns_org_id_user_id_idx ON dialogue_turns USING btree (org_id, user_id);

CREATE INDEX document_pictures_org_id_hash_idx ON document_pictures USING btree (org_id, hash);

CREATE INDEX enrollment_history_org_id_user_id_course_id_until_idx ON enrollment_history USING btree (org_id, user_id, course_id, until);

CREATE INDEX enrollments_org_id_course_id_idx ON enrollments USING btree (org_id, course_id);

CREATE INDEX enrollments_org_id_created_at_idx ON enrollments USING btree (org_id, created_at);

CREATE INDEX exercise_standings_org_id_exercise_id_idx ON exercise_standings USING btree (org_id, exercise_id);

CREATE INDEX exercise_standings_org_id_idx ON exercise_standings USING btree (org_id) WHERE (state = 'spent'::text);

CREATE INDEX exercises_org_id_lesson_id_idx ON exercises USING btree (org_id, lesson_id);

CREATE INDEX hints_org_id_user_id_idx ON hints USING btree (org_id, user_id);

CREATE INDEX jobs_org_id_part_of_idx ON jobs USING btree (org_id, part_of) WHERE (part_of IS NOT NULL);

CREATE INDEX jobs_org_id_subject_id_created_at_idx ON jobs USING btree (org_id, subject_id, created_at);

CREATE INDEX learning_events_org_id_user_id_created_at_idx ON learning_events USING btree (org_id, user_id, created_at);

CREATE INDEX lesson_reports_org_id_user_id_idx ON lesson_reports USING btree (org_id, user_id);

CREATE INDEX manual_updates_org_id_course_id_idx ON manual_updates USING btree (org_id, course_id);

CREATE INDEX model_usage_org_id_about_id_idx ON model_usage USING btree (org_id, about_id);

CREATE INDEX model_usage_org_id_created_at_idx ON model_usage USING btree (org_id, created_at);

CREATE INDEX model_usage_org_id_user_id_created_at_idx ON model_usage USING btree (org_id, user_id, created_at);

CREATE INDEX modules_org_id_course_id_idx ON modules USING btree (org_id, course_id);

CREATE INDEX node_feedback_org_id_revision_id_idx ON node_feedback USING btree (org_id, revision_id);

CREATE INDEX nodes_org_id_course_id_idx ON nodes USING btree (org_id, course_id);

CREATE INDEX observations_org_id_enrollment_id_checklist_id_observed_at_idx ON observations USING btree (org_id, enrollment_id, checklist_id, observed_at);

CREATE INDEX observations_org_id_observed_by_idx ON observations USING btree (org_id, observed_by);

CREATE UNIQUE INDEX one_current_progress ON progress USING btree (org_id, enrollment_id, node_id) WHERE (NOT superseded);

CREATE UNIQUE INDEX one_delivery_per_occurrence ON webhook_deliveries USING btree (org_id, webhook_id, occurrence) WHERE (occurrence IS NOT NULL);

CREATE UNIQUE INDEX one_draft_per_node ON revisions USING btree (org_id, node_id) WHERE (published_at IS NULL);

CREATE UNIQUE INDEX one_lesson_per_brief ON renders USING btree (org_id, cache_key) WHERE ((status = ANY (ARRAY['pending'::text, 'generating'::text, 'ready'::text])) AND (NOT is_preview));

CREATE UNIQUE INDEX one_open_check_question ON deals USING btree (org_id, progress_id) WHERE ((slot IS NULL) AND (passed IS NULL));

CREATE UNIQUE INDEX one_open_job_per_subject ON jobs USING btree (org_id, subject_id, kind) WHERE (status = ANY (ARRAY['pending'::text, 'running'::text]));

CREATE UNIQUE INDEX one_open_refresher ON refreshers USING btree (org_id, user_id) WHERE (passed IS NULL);

CREATE UNIQUE INDEX one_open_update_per_course ON manual_updates USING btree (org_id, course_id) WHERE (status = 'open'::text);

CREATE UNIQUE INDEX one_question_per_slot ON deals USING btree (org_id, progress_id, slot) WHERE (NOT voided);

CREATE UNIQUE INDEX one_record_per_day ON training_records USING btree (org_id, enrollment_id, completed_on) WHERE (NOT voided);

CREATE UNIQUE INDEX one_user_per_email ON users USING btree (lower(email), org_id);

CREATE UNIQUE INDEX one_user_per_employee_number ON users USING btree (lower(employee_number), org_id);

CREATE INDEX person_history_org_id_manager_id_idx ON person_history USING btree (org_id, manager_id);

CREATE INDEX person_history_org_id_user_id_until_idx ON person_history USING btree (org_id, user_id, until);

CREATE INDEX progress_org_id_node_id_idx ON progress USING btree (org_id, node_id);

CREATE INDEX progress_org_id_wanted_render_id_idx ON progress USING btree (org_id, wanted_render_id) WHERE (wanted_render_id IS NOT NULL);

CREATE INDEX proofs_org_id_enrollment_id_idx ON proofs USING btree (org_id, enrollment_id);

CREATE INDEX question_reports_org_id_node_id_idx ON question_reports USING btree (org_id, node_id) WHERE (outcome IS NULL);

CREATE INDEX record_corrections_org_id_record_id_idx ON record_corrections USING btree (org_id, record_id);

CREATE INDEX recordings_org_id_round_id_exercise_id_idx ON recordings USING btree (org_id, round_id, exercise_id);

CREATE INDEX recordings_org_id_user_id_idx ON recordings USING btree (org_id, user_id);

CREATE INDEX refreshers_org_id_rule_key_idx ON refreshers USING btree (org_id, rule_key);

CREATE INDEX refreshers_org_id_user_id_rule_key_idx ON refreshers USING btree (org_id, user_id, rule_key);

CREATE INDEX reminder_marks_org_id_letter_id_idx ON reminder_marks USING btree (org_id, letter_id) WHERE (letter_id IS NOT NULL);

CREATE INDEX render_claims_org_id_render_id_idx ON render_claims USING btree (org_id, render_id);

CREATE INDEX renders_org_id_revision_id_idx ON renders USING btree (org_id, revision_id);

CREATE INDEX requirements_org_id_enrollment_id_idx ON requirements USING btree (org_id, enrollment_id);

CREATE INDEX reward_ledger_org_id_submission_id_idx ON reward_ledger USING btree (org_id, submission_id);

CREATE INDEX rule_accounts_org_id_document_id_idx ON rule_accounts USING btree (org_id, document_id);

CREATE INDEX sessions_org_id_user_id_idx ON sessions USING btree (org_id, user_id);

CREATE INDEX sockets_org_id_session_id_idx ON sockets USING btree (org_id, session_id);

CREATE INDEX static_lessons_org_id_module_id_idx ON static_lessons USING btree (org_id, module_id);

CREATE INDEX submissions_org_id_created_at_idx ON submissions USING btree (org_id, created_at) WHERE (awaits = 'person'::text);

CREATE INDEX submissions_org_id_exercise_id_created_at_idx ON submissions USING btree (org_id, exercise_id, created_at);

CREATE INDEX submissions_org_id_exercise_id_round_id_created_at_idx ON submissions USING btree (org_id, exercise_id, round_id, created_at);

CREATE INDEX subscriptions_org_id_socket_id_idx ON subscriptions USING btree (org_id, socket_id);

CREATE INDEX training_records_org_id_attachment_id_idx ON training_records USING btree (org_id, attachment_id) WHERE (attachment_id IS NOT NULL);

CREATE INDEX training_records_org_id_enrollment_id_idx ON training_records USING btree (org_id, enrollment_id);

CREATE INDEX training_records_org_id_recorded_by_idx ON training_records USING btree (org_id, recorded_by);

CREATE INDEX translations_org_id_approved_by_idx ON translations USING btree (org_id, approved_by);

CREATE INDEX users_by_name ON users USING btree (org_id, name_key, id);

CREATE INDEX users_org_id_full_name_id_idx ON users USING btree (org_id, full_name, id);

CREATE INDEX users_org_id_manager_id_idx ON users USING btree (org_id, manager_id);

CREATE INDEX webhook_deliveries_org_id_enrollment_id_idx ON webhook_deliveries USING btree (org_id, enrollment_id);

CREATE INDEX webhook_deliveries_org_id_webhook_id_created_at_id_idx ON webhook_deliveries USING btree (org_id, webhook_id, created_at, id);

CREATE INDEX webhook_deliveries_org_id_webhook_id_next_try_at_idx ON webhook_deliveries USING btree (org_id, webhook_id, next_try_at) WHERE (next_try_at IS NOT NULL);

CREATE TRIGGER answer_is_only_erased BEFORE UPDATE OF answer ON submissions FOR EACH ROW WHEN ((new.answer IS NOT NULL)) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER attachment_goes_with_its_last_record AFTER DELETE OR UPDATE OF attachment_id ON training_records FOR EACH ROW WHEN ((old.attachment_id IS NOT NULL)) EXECUTE FUNCTION delete_attachment_unless_held();

CREATE TRIGGER certificate_is_frozen BEFORE UPDATE ON certificates FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER certified_requirement_is_frozen BEFORE UPDATE OF title, state, since, score, waiver_reason, evidence, text_hashes ON requirements FOR EACH ROW WHEN ((old.certified_at IS NOT NULL)) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER cited_text_is_kept BEFORE DELETE ON certified_texts FOR EACH ROW EXECUTE FUNCTION keep_cited_text();

CREATE TRIGGER completed_round_is_frozen BEFORE UPDATE ON rounds FOR EACH ROW WHEN (((old.completed_at IS NOT NULL) AND (NOT old.recorded))) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER deleted_enrollment_keeps_history AFTER DELETE ON enrollments FOR EACH ROW EXECUTE FUNCTION keep_enrollment_history();

CREATE CONSTRAINT TRIGGER earlier_release_is_adopted AFTER INSERT ON certificates DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((current_setting('application_name'::text) <> 'skillnet'::text) AND (current_org() IS NOT NULL))) EXECUTE FUNCTION adopt_at_commit();

CREATE CONSTRAINT TRIGGER earlier_release_is_adopted AFTER UPDATE OF state ON exercise_standings DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((current_setting('application_name'::text) <> 'skillnet'::text) AND (current_org() IS NOT NULL))) EXECUTE FUNCTION adopt_at_commit();

CREATE CONSTRAINT TRIGGER earlier_release_is_adopted AFTER INSERT ON lesson_completions DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((current_setting('application_name'::text) <> 'skillnet'::text) AND (current_org() IS NOT NULL))) EXECUTE FUNCTION adopt_at_commit();

CREATE CONSTRAINT TRIGGER earlier_release_is_adopted AFTER UPDATE OF route, superseded ON progress DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((current_setting('application_name'::text) <> 'skillnet'::text) AND (current_org() IS NOT NULL))) EXECUTE FUNCTION adopt_at_commit();

CREATE TRIGGER enrollment_keeps_history AFTER UPDATE ON enrollments FOR EACH ROW WHEN ((((old.deadline IS DISTINCT FROM new.deadline) OR (old.excused IS DISTINCT FROM new.excused)) OR ((old.status = 'in_progress'::text) IS DISTINCT FROM (new.status = 'in_progress'::text)))) EXECUTE FUNCTION keep_enrollment_history();

CREATE TRIGGER person_keeps_history AFTER UPDATE ON users FOR EACH ROW WHEN (((((old.job_title IS DISTINCT FROM new.job_title) OR (old.site IS DISTINCT FROM new.site)) OR (old.manager_id IS DISTINCT FROM new.manager_id)) OR (old.active IS DISTINCT FROM new.active))) EXECUTE FUNCTION keep_person_history();

CREATE TRIGGER picture_goes_with_its_last_holder AFTER DELETE ON course_pictures FOR EACH ROW EXECUTE FUNCTION delete_picture_unless_held();

CREATE TRIGGER picture_goes_with_its_last_holder AFTER DELETE ON document_pictures FOR EACH ROW EXECUTE FUNCTION delete_picture_unless_held();

CREATE TRIGGER published_revision_is_frozen BEFORE UPDATE ON revisions FOR EACH ROW WHEN (((old.published_at IS NOT NULL) AND (NOT ((old.inherited_lessons IS NOT NULL) AND (new.inherited_lessons IS NULL) AND ((to_jsonb(old.*) - 'inherited_lessons'::text) = (to_jsonb(new.*) - 'inherited_lessons'::text)))))) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER remarks_are_only_erased BEFORE UPDATE OF remarks ON exercise_audit FOR EACH ROW WHEN ((new.remarks IS NOT NULL)) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER written_lesson_is_frozen BEFORE UPDATE OF lesson, brief, status ON renders FOR EACH ROW WHEN (((old.lesson IS NOT NULL) AND ((new.lesson IS DISTINCT FROM old.lesson) OR (new.status <> old.status) OR (new.brief <> (old.brief || '{"role": "", "sector": ""}'::jsonb))))) EXECUTE FUNCTION refuse_change();

ALTER TABLE ONLY api_tokens
    ADD CONSTRAINT api_tokens_org_id_created_by_fkey FOREIGN KEY (org_id, created_by) REFERENCES users(org_id, id) ON DELETE SET NULL (created_by);

ALTER TABLE ONLY api_tokens
    ADD CONSTRAINT api_tokens_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY assignment_rules
    ADD CONSTRAINT assignment_rules_org_id_course_id_fkey FOREIGN KEY (org_id, course_id) REFERENCES courses(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY attachments
    ADD CONSTRAINT attachments_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY attachments
    ADD CONSTRAINT attachments_org_id_uploaded_by_fkey FOREIGN KEY (org_id, uploaded_by) REFERENCES users(org_id, id) ON DELETE SET NULL (uploaded_by);

ALTER TABLE ONLY attempts
    ADD CONSTRAINT attempts_org_id_progress_id_deal_number_fkey FOREIGN KEY (org_id, progress_id, deal_number) REFERENCES deals(org_id, progress_id, number) ON DELETE CASCADE;

ALTER TABLE ONLY attempts
    ADD CONSTRAINT attempts_org_id_progress_id_fkey FOREIGN KEY (org_id, progress_id) REFERENCES progress(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY attempts
    ADD CONSTRAINT attempts_org_id_render_id_fkey FOREIGN KEY (org_id, render_id) REFERENCES renders(org_id, id);

ALTER TABLE ONLY attempts
    ADD CONSTRAINT attempts_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY audit_log
    ADD CONSTRAINT audit_log_org_id_actor_id_fkey FOREIGN KEY (org_id, actor_id) REFERENCES users(org_id, id) ON DELETE SET NULL (actor_id);

ALTER TABLE ONLY audit_log
    ADD CONSTRAINT audit_log_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY audit_log
    ADD CONSTRAINT audit_log_org_id_token_id_fkey FOREIGN KEY (org_id, token_id) REFERENCES api_tokens(org_id, id);

ALTER TABLE ONLY certificates
    ADD CONSTRAINT certificates_org_id_enrollment_id_fkey FOREIGN KEY (org_id, enrollment_id) REFERENCES enrollments(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY certificates
    ADD CONSTRAINT certificates_org_id_round_id_fkey FOREIGN KEY (org_id, round_id) REFERENCES rounds(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY certified_lessons
    ADD CONSTRAINT certified_lessons_org_id_certificate_id_fkey FOREIGN KEY (org_id, certificate_id) REFERENCES certificates(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY certified_lessons
    ADD CONSTRAINT certified_lessons_org_id_document_id_fkey FOREIGN KEY (org_id, document_id) REFERENCES documents(org_id, id);

ALTER TABLE ONLY certified_lessons
    ADD CONSTRAINT certified_lessons_org_id_text_hash_fkey FOREIGN KEY (org_id, text_hash) REFERENCES certified_texts(org_id, hash);

ALTER TABLE ONLY certified_requirements
    ADD CONSTRAINT certified_requirements_org_id_certificate_id_fkey FOREIGN KEY (org_id, certificate_id) REFERENCES certificates(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY certified_requirements
    ADD CONSTRAINT certified_requirements_org_id_requirement_id_fkey FOREIGN KEY (org_id, requirement_id) REFERENCES requirements(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY certified_texts
    ADD CONSTRAINT certified_texts_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY chat_turns
    ADD CONSTRAINT chat_turns_org_id_node_id_fkey FOREIGN KEY (org_id, node_id) REFERENCES nodes(org_id, id) ON DELETE SET NULL (node_id);

ALTER TABLE ONLY chat_turns
    ADD CONSTRAINT chat_turns_org_id_unanswered_by_fkey FOREIGN KEY (org_id, unanswered_by) REFERENCES documents(org_id, id) ON DELETE SET NULL (unanswered_by);

ALTER TABLE ONLY chat_turns
    ADD CONSTRAINT chat_turns_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY checklists
    ADD CONSTRAINT checklists_org_id_course_id_fkey FOREIGN KEY (org_id, course_id) REFERENCES courses(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY chunks
    ADD CONSTRAINT chunks_org_id_document_id_fkey FOREIGN KEY (org_id, document_id) REFERENCES documents(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY course_grants
    ADD CONSTRAINT course_grants_org_id_course_id_fkey FOREIGN KEY (org_id, course_id) REFERENCES courses(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY course_grants
    ADD CONSTRAINT course_grants_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY course_languages
    ADD CONSTRAINT course_languages_org_id_course_id_fkey FOREIGN KEY (org_id, course_id) REFERENCES courses(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY course_pictures
    ADD CONSTRAINT course_pictures_org_id_course_id_fkey FOREIGN KEY (org_id, course_id) REFERENCES courses(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY course_pictures
    ADD CONSTRAINT course_pictures_org_id_hash_fkey FOREIGN KEY (org_id, hash) REFERENCES pictures(org_id, hash);

ALTER TABLE ONLY courses
    ADD CONSTRAINT courses_org_id_draft_document_id_fkey FOREIGN KEY (org_id, draft_document_id) REFERENCES documents(org_id, id) ON DELETE SET NULL (draft_document_id);

ALTER TABLE ONLY courses
    ADD CONSTRAINT courses_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY courses
    ADD CONSTRAINT courses_org_id_source_document_id_fkey FOREIGN KEY (org_id, source_document_id) REFERENCES documents(org_id, id);

ALTER TABLE ONLY courses
    ADD CONSTRAINT courses_org_id_validated_by_fkey FOREIGN KEY (org_id, validated_by) REFERENCES users(org_id, id) ON DELETE SET NULL (validated_by);

ALTER TABLE ONLY deals
    ADD CONSTRAINT deals_org_id_progress_id_fkey FOREIGN KEY (org_id, progress_id) REFERENCES progress(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY deals
    ADD CONSTRAINT deals_org_id_revision_id_fkey FOREIGN KEY (org_id, revision_id) REFERENCES revisions(org_id, id);

ALTER TABLE ONLY dialogue_turns
    ADD CONSTRAINT dialogue_turns_org_id_exercise_id_fkey FOREIGN KEY (org_id, exercise_id) REFERENCES exercises(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY dialogue_turns
    ADD CONSTRAINT dialogue_turns_org_id_round_id_fkey FOREIGN KEY (org_id, round_id) REFERENCES rounds(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY dialogue_turns
    ADD CONSTRAINT dialogue_turns_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY document_pictures
    ADD CONSTRAINT document_pictures_org_id_document_id_fkey FOREIGN KEY (org_id, document_id) REFERENCES documents(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY document_pictures
    ADD CONSTRAINT document_pictures_org_id_hash_fkey FOREIGN KEY (org_id, hash) REFERENCES pictures(org_id, hash);

ALTER TABLE ONLY documents
    ADD CONSTRAINT documents_org_id_created_by_fkey FOREIGN KEY (org_id, created_by) REFERENCES users(org_id, id) ON DELETE SET NULL (created_by);

ALTER TABLE ONLY documents
    ADD CONSTRAINT documents_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY documents
    ADD CONSTRAINT documents_org_id_replaces_id_fkey FOREIGN KEY (org_id, replaces_id) REFERENCES documents(org_id, id);

ALTER TABLE ONLY draft_changes
    ADD CONSTRAINT draft_changes_org_id_changed_by_fkey FOREIGN KEY (org_id, changed_by) REFERENCES users(org_id, id) ON DELETE SET NULL (changed_by);

ALTER TABLE ONLY draft_changes
    ADD CONSTRAINT draft_changes_org_id_course_id_fkey FOREIGN KEY (org_id, course_id) REFERENCES courses(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY draft_readings
    ADD CONSTRAINT draft_readings_org_id_course_id_fkey FOREIGN KEY (org_id, course_id) REFERENCES courses(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY draft_readings
    ADD CONSTRAINT draft_readings_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY enrollment_history
    ADD CONSTRAINT enrollment_history_org_id_course_id_fkey FOREIGN KEY (org_id, course_id) REFERENCES courses(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY enrollment_history
    ADD CONSTRAINT enrollment_history_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY enrollments
    ADD CONSTRAINT enrollments_org_id_course_id_fkey FOREIGN KEY (org_id, course_id) REFERENCES courses(org_id, id);

ALTER TABLE ONLY enrollments
    ADD CONSTRAINT enrollments_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY exercise_audit
    ADD CONSTRAINT exercise_audit_org_id_graded_by_fkey FOREIGN KEY (org_id, graded_by) REFERENCES users(org_id, id) ON DELETE SET NULL (graded_by);

ALTER TABLE ONLY exercise_audit
    ADD CONSTRAINT exercise_audit_org_id_submission_id_fkey FOREIGN KEY (org_id, submission_id) REFERENCES submissions(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY exercise_settings
    ADD CONSTRAINT exercise_settings_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY exercise_standings
    ADD CONSTRAINT exercise_standings_org_id_exercise_id_fkey FOREIGN KEY (org_id, exercise_id) REFERENCES exercises(org_id, id);

ALTER TABLE ONLY exercise_standings
    ADD CONSTRAINT exercise_standings_org_id_round_id_fkey FOREIGN KEY (org_id, round_id) REFERENCES rounds(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY exercises
    ADD CONSTRAINT exercises_org_id_lesson_id_fkey FOREIGN KEY (org_id, lesson_id) REFERENCES static_lessons(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY help_requests
    ADD CONSTRAINT help_requests_org_id_progress_id_fkey FOREIGN KEY (org_id, progress_id) REFERENCES progress(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY help_requests
    ADD CONSTRAINT help_requests_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY hints
    ADD CONSTRAINT hints_org_id_progress_id_fkey FOREIGN KEY (org_id, progress_id) REFERENCES progress(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY hints
    ADD CONSTRAINT hints_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY identities
    ADD CONSTRAINT identities_org_id_fkey FOREIGN KEY (org_id) REFERENCES identity_providers(org_id) ON DELETE CASCADE;

ALTER TABLE ONLY identities
    ADD CONSTRAINT identities_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY identity_providers
    ADD CONSTRAINT identity_providers_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY jobs
    ADD CONSTRAINT jobs_org_id_created_by_fkey FOREIGN KEY (org_id, created_by) REFERENCES users(org_id, id) ON DELETE SET NULL (created_by);

ALTER TABLE ONLY jobs
    ADD CONSTRAINT jobs_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY known_devices
    ADD CONSTRAINT known_devices_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY learner_profiles
    ADD CONSTRAINT learner_profiles_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY learning_events
    ADD CONSTRAINT learning_events_org_id_node_id_fkey FOREIGN KEY (org_id, node_id) REFERENCES nodes(org_id, id) ON DELETE SET NULL (node_id);

ALTER TABLE ONLY learning_events
    ADD CONSTRAINT learning_events_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY left_out_rules
    ADD CONSTRAINT left_out_rules_org_id_course_id_fkey FOREIGN KEY (org_id, course_id) REFERENCES courses(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY left_out_rules
    ADD CONSTRAINT left_out_rules_org_id_left_out_by_fkey FOREIGN KEY (org_id, left_out_by) REFERENCES users(org_id, id) ON DELETE SET NULL (left_out_by);

ALTER TABLE ONLY lesson_completions
    ADD CONSTRAINT lesson_completions_org_id_lesson_id_fkey FOREIGN KEY (org_id, lesson_id) REFERENCES static_lessons(org_id, id);

ALTER TABLE ONLY lesson_completions
    ADD CONSTRAINT lesson_completions_org_id_round_id_fkey FOREIGN KEY (org_id, round_id) REFERENCES rounds(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY lesson_reports
    ADD CONSTRAINT lesson_reports_org_id_render_id_fkey FOREIGN KEY (org_id, render_id) REFERENCES renders(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY lesson_reports
    ADD CONSTRAINT lesson_reports_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY logos
    ADD CONSTRAINT logos_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY mail_stops
    ADD CONSTRAINT mail_stops_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY manual_updates
    ADD CONSTRAINT manual_updates_org_id_course_id_fkey FOREIGN KEY (org_id, course_id) REFERENCES courses(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY manual_updates
    ADD CONSTRAINT manual_updates_org_id_new_document_id_fkey FOREIGN KEY (org_id, new_document_id) REFERENCES documents(org_id, id);

ALTER TABLE ONLY manual_updates
    ADD CONSTRAINT manual_updates_org_id_old_document_id_fkey FOREIGN KEY (org_id, old_document_id) REFERENCES documents(org_id, id);

ALTER TABLE ONLY model_usage
    ADD CONSTRAINT model_usage_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY model_usage
    ADD CONSTRAINT model_usage_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE SET NULL (user_id);

ALTER TABLE ONLY modules
    ADD CONSTRAINT modules_org_id_course_id_fkey FOREIGN KEY (org_id, course_id) REFERENCES courses(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY node_feedback
    ADD CONSTRAINT node_feedback_org_id_node_id_fkey FOREIGN KEY (org_id, node_id) REFERENCES nodes(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY node_feedback
    ADD CONSTRAINT node_feedback_org_id_revision_id_fkey FOREIGN KEY (org_id, revision_id) REFERENCES revisions(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY node_feedback
    ADD CONSTRAINT node_feedback_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY nodes
    ADD CONSTRAINT nodes_org_id_course_id_fkey FOREIGN KEY (org_id, course_id) REFERENCES courses(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY nodes
    ADD CONSTRAINT nodes_org_id_draft_skill_id_fkey FOREIGN KEY (org_id, draft_skill_id) REFERENCES skills(org_id, id);

ALTER TABLE ONLY nodes
    ADD CONSTRAINT nodes_org_id_live_revision_id_fkey FOREIGN KEY (org_id, live_revision_id) REFERENCES revisions(org_id, id);

ALTER TABLE ONLY nodes
    ADD CONSTRAINT nodes_org_id_skill_id_fkey FOREIGN KEY (org_id, skill_id) REFERENCES skills(org_id, id);

ALTER TABLE ONLY nudges
    ADD CONSTRAINT nudges_org_id_enrollment_id_fkey FOREIGN KEY (org_id, enrollment_id) REFERENCES enrollments(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY nudges
    ADD CONSTRAINT nudges_org_id_nudged_by_fkey FOREIGN KEY (org_id, nudged_by) REFERENCES users(org_id, id) ON DELETE SET NULL (nudged_by);

ALTER TABLE ONLY observations
    ADD CONSTRAINT observations_org_id_checklist_id_fkey FOREIGN KEY (org_id, checklist_id) REFERENCES checklists(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY observations
    ADD CONSTRAINT observations_org_id_enrollment_id_fkey FOREIGN KEY (org_id, enrollment_id) REFERENCES enrollments(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY observations
    ADD CONSTRAINT observations_org_id_observed_by_fkey FOREIGN KEY (org_id, observed_by) REFERENCES users(org_id, id) ON DELETE SET NULL (observed_by);

ALTER TABLE ONLY person_history
    ADD CONSTRAINT person_history_org_id_manager_id_fkey FOREIGN KEY (org_id, manager_id) REFERENCES users(org_id, id) ON DELETE SET NULL (manager_id);

ALTER TABLE ONLY person_history
    ADD CONSTRAINT person_history_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY pictures
    ADD CONSTRAINT pictures_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY progress
    ADD CONSTRAINT progress_org_id_enrollment_id_fkey FOREIGN KEY (org_id, enrollment_id) REFERENCES enrollments(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY progress
    ADD CONSTRAINT progress_org_id_mastered_revision_id_fkey FOREIGN KEY (org_id, mastered_revision_id) REFERENCES revisions(org_id, id);

ALTER TABLE ONLY progress
    ADD CONSTRAINT progress_org_id_node_id_fkey FOREIGN KEY (org_id, node_id) REFERENCES nodes(org_id, id);

ALTER TABLE ONLY progress
    ADD CONSTRAINT progress_org_id_pinned_render_id_fkey FOREIGN KEY (org_id, pinned_render_id) REFERENCES renders(org_id, id);

ALTER TABLE ONLY progress
    ADD CONSTRAINT progress_org_id_round_id_fkey FOREIGN KEY (org_id, round_id) REFERENCES rounds(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY progress
    ADD CONSTRAINT progress_org_id_waived_by_fkey FOREIGN KEY (org_id, waived_by) REFERENCES users(org_id, id) ON DELETE SET NULL (waived_by);

ALTER TABLE ONLY progress
    ADD CONSTRAINT progress_org_id_wanted_render_id_fkey FOREIGN KEY (org_id, wanted_render_id) REFERENCES renders(org_id, id);

ALTER TABLE ONLY proofs
    ADD CONSTRAINT proofs_org_id_enrollment_id_fkey FOREIGN KEY (org_id, enrollment_id) REFERENCES enrollments(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY proofs
    ADD CONSTRAINT proofs_org_id_revision_id_fkey FOREIGN KEY (org_id, revision_id) REFERENCES revisions(org_id, id);

ALTER TABLE ONLY proofs
    ADD CONSTRAINT proofs_org_id_waived_by_fkey FOREIGN KEY (org_id, waived_by) REFERENCES users(org_id, id) ON DELETE SET NULL (waived_by);

ALTER TABLE ONLY question_reports
    ADD CONSTRAINT question_reports_org_id_node_id_fkey FOREIGN KEY (org_id, node_id) REFERENCES nodes(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY question_reports
    ADD CONSTRAINT question_reports_org_id_revision_id_fkey FOREIGN KEY (org_id, revision_id) REFERENCES revisions(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY question_reports
    ADD CONSTRAINT question_reports_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY rate_counts
    ADD CONSTRAINT rate_counts_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY record_corrections
    ADD CONSTRAINT record_corrections_org_id_corrected_by_fkey FOREIGN KEY (org_id, corrected_by) REFERENCES users(org_id, id) ON DELETE SET NULL (corrected_by);

ALTER TABLE ONLY record_corrections
    ADD CONSTRAINT record_corrections_org_id_record_id_fkey FOREIGN KEY (org_id, record_id) REFERENCES training_records(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY recordings
    ADD CONSTRAINT recordings_org_id_exercise_id_fkey FOREIGN KEY (org_id, exercise_id) REFERENCES exercises(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY recordings
    ADD CONSTRAINT recordings_org_id_round_id_fkey FOREIGN KEY (org_id, round_id) REFERENCES rounds(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY recordings
    ADD CONSTRAINT recordings_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY refresher_counts
    ADD CONSTRAINT refresher_counts_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY refreshers
    ADD CONSTRAINT refreshers_org_id_course_id_fkey FOREIGN KEY (org_id, course_id) REFERENCES courses(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY refreshers
    ADD CONSTRAINT refreshers_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY reminder_marks
    ADD CONSTRAINT reminder_marks_org_id_enrollment_id_fkey FOREIGN KEY (org_id, enrollment_id) REFERENCES enrollments(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY render_claims
    ADD CONSTRAINT render_claims_org_id_render_id_fkey FOREIGN KEY (org_id, render_id) REFERENCES renders(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY render_claims
    ADD CONSTRAINT render_claims_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY render_views
    ADD CONSTRAINT render_views_org_id_render_id_fkey FOREIGN KEY (org_id, render_id) REFERENCES renders(org_id, id);

ALTER TABLE ONLY render_views
    ADD CONSTRAINT render_views_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY renders
    ADD CONSTRAINT renders_org_id_node_id_fkey FOREIGN KEY (org_id, node_id) REFERENCES nodes(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY renders
    ADD CONSTRAINT renders_org_id_requested_by_fkey FOREIGN KEY (org_id, requested_by) REFERENCES users(org_id, id) ON DELETE SET NULL (requested_by);

ALTER TABLE ONLY renders
    ADD CONSTRAINT renders_org_id_revision_id_fkey FOREIGN KEY (org_id, revision_id) REFERENCES revisions(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY requirements
    ADD CONSTRAINT requirements_org_id_enrollment_id_fkey FOREIGN KEY (org_id, enrollment_id) REFERENCES enrollments(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY requirements
    ADD CONSTRAINT requirements_org_id_round_id_fkey FOREIGN KEY (org_id, round_id) REFERENCES rounds(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY requirements
    ADD CONSTRAINT requirements_org_id_waived_by_fkey FOREIGN KEY (org_id, waived_by) REFERENCES users(org_id, id) ON DELETE SET NULL (waived_by);

ALTER TABLE ONLY revisions
    ADD CONSTRAINT revisions_org_id_node_id_fkey FOREIGN KEY (org_id, node_id) REFERENCES nodes(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY revisions
    ADD CONSTRAINT revisions_org_id_source_document_id_fkey FOREIGN KEY (org_id, source_document_id) REFERENCES documents(org_id, id);

ALTER TABLE ONLY revocations
    ADD CONSTRAINT revocations_org_id_certificate_id_fkey FOREIGN KEY (org_id, certificate_id) REFERENCES certificates(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY revocations
    ADD CONSTRAINT revocations_org_id_revoked_by_fkey FOREIGN KEY (org_id, revoked_by) REFERENCES users(org_id, id) ON DELETE SET NULL (revoked_by);

ALTER TABLE ONLY reward_ledger
    ADD CONSTRAINT reward_ledger_org_id_submission_id_fkey FOREIGN KEY (org_id, submission_id) REFERENCES submissions(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY reward_ledger
    ADD CONSTRAINT reward_ledger_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY rounds
    ADD CONSTRAINT rounds_org_id_enrollment_id_fkey FOREIGN KEY (org_id, enrollment_id) REFERENCES enrollments(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY rule_accounts
    ADD CONSTRAINT rule_accounts_org_id_course_id_fkey FOREIGN KEY (org_id, course_id) REFERENCES courses(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY rule_accounts
    ADD CONSTRAINT rule_accounts_org_id_document_id_fkey FOREIGN KEY (org_id, document_id) REFERENCES documents(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY rule_memories
    ADD CONSTRAINT rule_memories_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY sections
    ADD CONSTRAINT sections_org_id_document_id_fkey FOREIGN KEY (org_id, document_id) REFERENCES documents(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY seeds
    ADD CONSTRAINT seeds_org_id_lesson_id_fkey FOREIGN KEY (org_id, lesson_id) REFERENCES static_lessons(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY seeds
    ADD CONSTRAINT seeds_org_id_node_id_fkey FOREIGN KEY (org_id, node_id) REFERENCES nodes(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY setup_links
    ADD CONSTRAINT setup_links_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY sign_in_codes
    ADD CONSTRAINT sign_in_codes_org_id_issued_by_fkey FOREIGN KEY (org_id, issued_by) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY sign_in_codes
    ADD CONSTRAINT sign_in_codes_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY site_time_zones
    ADD CONSTRAINT site_time_zones_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY skills
    ADD CONSTRAINT skills_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY sockets
    ADD CONSTRAINT sockets_org_id_session_id_fkey FOREIGN KEY (org_id, session_id) REFERENCES sessions(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY static_lessons
    ADD CONSTRAINT static_lessons_org_id_module_id_fkey FOREIGN KEY (org_id, module_id) REFERENCES modules(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY static_lessons
    ADD CONSTRAINT static_lessons_org_id_source_document_id_fkey FOREIGN KEY (org_id, source_document_id) REFERENCES documents(org_id, id);

ALTER TABLE ONLY stream_events
    ADD CONSTRAINT stream_events_org_id_job_id_fkey FOREIGN KEY (org_id, job_id) REFERENCES jobs(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY submissions
    ADD CONSTRAINT submissions_org_id_round_id_exercise_id_fkey FOREIGN KEY (org_id, round_id, exercise_id) REFERENCES exercise_standings(org_id, round_id, exercise_id) ON DELETE CASCADE;

ALTER TABLE ONLY submissions
    ADD CONSTRAINT submissions_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY subscriptions
    ADD CONSTRAINT subscriptions_org_id_job_id_fkey FOREIGN KEY (org_id, job_id) REFERENCES jobs(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY subscriptions
    ADD CONSTRAINT subscriptions_org_id_socket_id_fkey FOREIGN KEY (org_id, socket_id) REFERENCES sockets(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY term_explanations
    ADD CONSTRAINT term_explanations_org_id_node_id_fkey FOREIGN KEY (org_id, node_id) REFERENCES nodes(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY training_records
    ADD CONSTRAINT training_records_org_id_attachment_id_fkey FOREIGN KEY (org_id, attachment_id) REFERENCES attachments(org_id, id);

ALTER TABLE ONLY training_records
    ADD CONSTRAINT training_records_org_id_enrollment_id_fkey FOREIGN KEY (org_id, enrollment_id) REFERENCES enrollments(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY training_records
    ADD CONSTRAINT training_records_org_id_recorded_by_fkey FOREIGN KEY (org_id, recorded_by) REFERENCES users(org_id, id) ON DELETE SET NULL (recorded_by);

ALTER TABLE ONLY translations
    ADD CONSTRAINT translations_org_id_approved_by_fkey FOREIGN KEY (org_id, approved_by) REFERENCES users(org_id, id) ON DELETE SET NULL (approved_by);

ALTER TABLE ONLY translations
    ADD CONSTRAINT translations_org_id_language_id_fkey FOREIGN KEY (org_id, language_id) REFERENCES course_languages(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY user_skills
    ADD CONSTRAINT user_skills_org_id_skill_id_fkey FOREIGN KEY (org_id, skill_id) REFERENCES skills(org_id, id);

ALTER TABLE ONLY user_skills
    ADD CONSTRAINT user_skills_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY users
    ADD CONSTRAINT users_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY users
    ADD CONSTRAINT users_org_id_manager_id_fkey FOREIGN KEY (org_id, manager_id) REFERENCES users(org_id, id) ON DELETE SET NULL (manager_id);

ALTER TABLE ONLY webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_org_id_enrollment_id_fkey FOREIGN KEY (org_id, enrollment_id) REFERENCES enrollments(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_org_id_webhook_id_fkey FOREIGN KEY (org_id, webhook_id) REFERENCES webhooks(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY webhooks
    ADD CONSTRAINT webhooks_org_id_fkey FOREIGN KEY (org_id) REFERENCES organizations(id);

ALTER TABLE ONLY withdrawals
    ADD CONSTRAINT withdrawals_org_id_course_id_fkey FOREIGN KEY (org_id, course_id) REFERENCES courses(org_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY withdrawals
    ADD CONSTRAINT withdrawals_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES users(org_id, id) ON DELETE CASCADE;

ALTER TABLE api_tokens ENABLE ROW LEVEL SECURITY;

ALTER TABLE assignment_rules ENABLE ROW LEVEL SECURITY;

ALTER TABLE attachments ENABLE ROW LEVEL SECURITY;

ALTER TABLE attempts ENABLE ROW LEVEL SECURITY;

ALTER TABLE audit_log ENABLE ROW LEVEL SECURITY;

ALTER TABLE certificates ENABLE ROW LEVEL SECURITY;

ALTER TABLE certified_lessons ENABLE ROW LEVEL SECURITY;

ALTER TABLE certified_requirements ENABLE ROW LEVEL SECURITY;

ALTER TABLE certified_texts ENABLE ROW LEVEL SECURITY;

ALTER TABLE chat_turns ENABLE ROW LEVEL SECURITY;

ALTER TABLE checklists ENABLE ROW LEVEL SECURITY;

ALTER TABLE chunks ENABLE ROW LEVEL SECURITY;

ALTER TABLE course_grants ENABLE ROW LEVEL SECURITY;

ALTER TABLE course_languages ENABLE ROW LEVEL SECURITY;

ALTER TABLE course_pictures ENABLE ROW LEVEL SECURITY;

ALTER TABLE courses ENABLE ROW LEVEL SECURITY;

ALTER TABLE deals ENABLE ROW LEVEL SECURITY;

ALTER TABLE dialogue_turns ENABLE ROW LEVEL SECURITY;

ALTER TABLE document_pictures ENABLE ROW LEVEL SECURITY;

ALTER TABLE documents ENABLE ROW LEVEL SECURITY;

ALTER TABLE draft_changes ENABLE ROW LEVEL SECURITY;

ALTER TABLE draft_readings ENABLE ROW LEVEL SECURITY;

ALTER TABLE enrollment_history ENABLE ROW LEVEL SECURITY;

ALTER TABLE enrollments ENABLE ROW LEVEL SECURITY;

ALTER TABLE exercise_audit ENABLE ROW LEVEL SECURITY;

ALTER TABLE exercise_settings ENABLE ROW LEVEL SECURITY;

ALTER TABLE exercise_standings ENABLE ROW LEVEL SECURITY;

ALTER TABLE exercises ENABLE ROW LEVEL SECURITY;

ALTER TABLE help_requests ENABLE ROW LEVEL SECURITY;

ALTER TABLE hints ENABLE ROW LEVEL SECURITY;

ALTER TABLE identities ENABLE ROW LEVEL SECURITY;

ALTER TABLE identity_providers ENABLE ROW LEVEL SECURITY;

ALTER TABLE jobs ENABLE ROW LEVEL SECURITY;

ALTER TABLE known_devices ENABLE ROW LEVEL SECURITY;

ALTER TABLE learner_profiles ENABLE ROW LEVEL SECURITY;

ALTER TABLE learning_events ENABLE ROW LEVEL SECURITY;

ALTER TABLE left_out_rules ENABLE ROW LEVEL SECURITY;

ALTER TABLE lesson_completions ENABLE ROW LEVEL SECURITY;

ALTER TABLE lesson_reports ENABLE ROW LEVEL SECURITY;

ALTER TABLE logos ENABLE ROW LEVEL SECURITY;

CREATE POLICY lookups ON api_tokens FOR SELECT TO skillnet_owner USING (true);

CREATE POLICY lookups ON certificates FOR SELECT TO skillnet_owner USING (true);

CREATE POLICY lookups ON identity_providers FOR SELECT TO skillnet_owner USING (true);

CREATE POLICY lookups ON jobs FOR SELECT TO skillnet_owner USING (true);

CREATE POLICY lookups ON known_devices FOR SELECT TO skillnet_owner USING (true);

CREATE POLICY lookups ON organizations FOR SELECT TO skillnet_owner USING (true);

CREATE POLICY lookups ON sessions FOR SELECT TO skillnet_owner USING (true);

CREATE POLICY lookups ON setup_links FOR SELECT TO skillnet_owner USING (true);

CREATE POLICY lookups ON sign_in_codes FOR SELECT TO skillnet_owner USING (true);

CREATE POLICY lookups ON sockets FOR SELECT TO skillnet_owner USING (true);

CREATE POLICY lookups ON users FOR SELECT TO skillnet_owner USING (true);

CREATE POLICY lookups ON webhook_deliveries FOR SELECT TO skillnet_owner USING (true);

ALTER TABLE mail_stops ENABLE ROW LEVEL SECURITY;

ALTER TABLE manual_updates ENABLE ROW LEVEL SECURITY;

ALTER TABLE model_usage ENABLE ROW LEVEL SECURITY;

ALTER TABLE modules ENABLE ROW LEVEL SECURITY;

ALTER TABLE node_feedback ENABLE ROW LEVEL SECURITY;

ALTER TABLE nodes ENABLE ROW LEVEL SECURITY;

ALTER TABLE nudges ENABLE ROW LEVEL SECURITY;

ALTER TABLE observations ENABLE ROW LEVEL SECURITY;

ALTER TABLE organizations ENABLE ROW LEVEL SECURITY;

ALTER TABLE person_history ENABLE ROW LEVEL SECURITY;

ALTER TABLE pictures ENABLE ROW LEVEL SECURITY;

ALTER TABLE progress ENABLE ROW LEVEL SECURITY;

ALTER TABLE proofs ENABLE ROW LEVEL SECURITY;

ALTER TABLE question_reports ENABLE ROW LEVEL SECURITY;

ALTER TABLE rate_counts ENABLE ROW LEVEL SECURITY;

ALTER TABLE record_corrections ENABLE ROW LEVEL SECURITY;

ALTER TABLE recordings ENABLE ROW LEVEL SECURITY;

ALTER TABLE refresher_counts ENABLE ROW LEVEL SECURITY;

ALTER TABLE refreshers ENABLE ROW LEVEL SECURITY;

ALTER TABLE reminder_marks ENABLE ROW LEVEL SECURITY;

ALTER TABLE render_claims ENABLE ROW LEVEL SECURITY;

ALTER TABLE render_views ENABLE ROW LEVEL SECURITY;

ALTER TABLE renders ENABLE ROW LEVEL SECURITY;

ALTER TABLE requirements ENABLE ROW LEVEL SECURITY;

ALTER TABLE revisions ENABLE ROW LEVEL SECURITY;

ALTER TABLE revocations ENABLE ROW LEVEL SECURITY;

ALTER TABLE reward_ledger ENABLE ROW LEVEL SECURITY;

ALTER TABLE rounds ENABLE ROW LEVEL SECURITY;

ALTER TABLE rule_accounts ENABLE ROW LEVEL SECURITY;

ALTER TABLE rule_memories ENABLE ROW LEVEL SECURITY;

ALTER TABLE sections ENABLE ROW LEVEL SECURITY;

ALTER TABLE seeds ENABLE ROW LEVEL SECURITY;

ALTER TABLE sessions ENABLE ROW LEVEL SECURITY;

ALTER TABLE setup_links ENABLE ROW LEVEL SECURITY;

ALTER TABLE sign_in_codes ENABLE ROW LEVEL SECURITY;

ALTER TABLE site_time_zones ENABLE ROW LEVEL SECURITY;

ALTER TABLE skills ENABLE ROW LEVEL SECURITY;

ALTER TABLE sockets ENABLE ROW LEVEL SECURITY;

ALTER TABLE static_lessons ENABLE ROW LEVEL SECURITY;

ALTER TABLE stream_events ENABLE ROW LEVEL SECURITY;

ALTER TABLE submissions ENABLE ROW LEVEL SECURITY;

ALTER TABLE subscriptions ENABLE ROW LEVEL SECURITY;

CREATE POLICY tenant ON api_tokens USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON assignment_rules USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON attachments USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON attempts USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON audit_log USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON certificates USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON certified_lessons USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON certified_requirements USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON certified_texts USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON chat_turns USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON checklists USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON chunks USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON course_grants USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON course_languages USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON course_pictures USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON courses USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON deals USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON dialogue_turns USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON document_pictures USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON documents USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON draft_changes USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON draft_readings USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON enrollment_history USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON enrollments USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON exercise_audit USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON exercise_settings USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON exercise_standings USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON exercises USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON help_requests USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON hints USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON identities USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON identity_providers USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON jobs USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON known_devices USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON learner_profiles USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON learning_events USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON left_out_rules USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON lesson_completions USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON lesson_reports USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON logos USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON mail_stops USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON manual_updates USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON model_usage USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON modules USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON node_feedback USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON nodes USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON nudges USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON observations USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON organizations USING ((id = current_org()));

CREATE POLICY tenant ON person_history USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON pictures USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON progress USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON proofs USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON question_reports USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON rate_counts USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON record_corrections USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON recordings USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON refresher_counts USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON refreshers USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON reminder_marks USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON render_claims USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON render_views USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON renders USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON requirements USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON revisions USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON revocations USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON reward_ledger USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON rounds USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON rule_accounts USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON rule_memories USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON sections USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON seeds USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON sessions USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON setup_links USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON sign_in_codes USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON site_time_zones USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON skills USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON sockets USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON static_lessons USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON stream_events USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON submissions USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON subscriptions USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON term_explanations USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON training_records USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON translations USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON user_skills USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON users USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON webhook_deliveries USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON webhooks USING ((org_id = ( SELECT current_org() AS current_org)));

CREATE POLICY tenant ON withdrawals USING ((org_id = ( SELECT current_org() AS current_org)));

ALTER TABLE term_explanations ENABLE ROW LEVEL SECURITY;

ALTER TABLE training_records ENABLE ROW LEVEL SECURITY;

ALTER TABLE translations ENABLE ROW LEVEL SECURITY;

ALTER TABLE user_skills ENABLE ROW LEVEL SECURITY;

ALTER TABLE users ENABLE ROW LEVEL SECURITY;

ALTER TABLE webhook_deliveries ENABLE ROW LEVEL SECURITY;

ALTER TABLE webhooks ENABLE ROW LEVEL SECURITY;

ALTER TABLE withdrawals ENABLE ROW LEVEL SECURITY;

GRANT ALL ON SCHEMA public TO skillnet_owner;

REVOKE ALL ON FUNCTION adopt_requirements(enrollment_ids uuid[]) FROM PUBLIC;
GRANT ALL ON FUNCTION adopt_requirements(enrollment_ids uuid[]) TO skillnet_app;

REVOKE ALL ON FUNCTION any_identity_provider() FROM PUBLIC;
GRANT ALL ON FUNCTION any_identity_provider() TO skillnet_app;

REVOKE ALL ON FUNCTION certificate_organization(exact_code text) FROM PUBLIC;
GRANT ALL ON FUNCTION certificate_organization(exact_code text) TO skillnet_app;

REVOKE ALL ON FUNCTION find_session(hash bytea) FROM PUBLIC;
GRANT ALL ON FUNCTION find_session(hash bytea) TO skillnet_app;

REVOKE ALL ON FUNCTION forget_comments_in_revocations(person uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION forget_comments_in_revocations(person uuid) TO skillnet_app;

REVOKE ALL ON FUNCTION forget_course_in_audit_log(course uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION forget_course_in_audit_log(course uuid) TO skillnet_app;

REVOKE ALL ON FUNCTION forget_deleted_names_in_audit_log(course uuid, since timestamp with time zone) FROM PUBLIC;
GRANT ALL ON FUNCTION forget_deleted_names_in_audit_log(course uuid, since timestamp with time zone) TO skillnet_app;

REVOKE ALL ON FUNCTION forget_in_audit_log(person uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION forget_in_audit_log(person uuid) TO skillnet_app;

REVOKE ALL ON FUNCTION issue_certificates(round_ids uuid[], mastered_ids uuid[]) FROM PUBLIC;
GRANT ALL ON FUNCTION issue_certificates(round_ids uuid[], mastered_ids uuid[]) TO skillnet_app;

REVOKE ALL ON FUNCTION kept_text(lesson text) FROM PUBLIC;
GRANT ALL ON FUNCTION kept_text(lesson text) TO skillnet_app;

REVOKE ALL ON FUNCTION mark_on(submission uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION mark_on(submission uuid) TO skillnet_app;

REVOKE ALL ON FUNCTION name_on(person uuid, moment timestamp with time zone) FROM PUBLIC;
GRANT ALL ON FUNCTION name_on(person uuid, moment timestamp with time zone) TO skillnet_app;

REVOKE ALL ON FUNCTION organization_ids() FROM PUBLIC;
GRANT ALL ON FUNCTION organization_ids() TO skillnet_app;

REVOKE ALL ON FUNCTION organizations_with_due_deliveries(moment timestamp with time zone) FROM PUBLIC;
GRANT ALL ON FUNCTION organizations_with_due_deliveries(moment timestamp with time zone) TO skillnet_app;

REVOKE ALL ON FUNCTION organizations_with_open_jobs() FROM PUBLIC;
GRANT ALL ON FUNCTION organizations_with_open_jobs() TO skillnet_app;

REVOKE ALL ON FUNCTION provider_organization(organization text) FROM PUBLIC;
GRANT ALL ON FUNCTION provider_organization(organization text) TO skillnet_app;

REVOKE ALL ON FUNCTION session_holder(hash bytea) FROM PUBLIC;
GRANT ALL ON FUNCTION session_holder(hash bytea) TO skillnet_app;

REVOKE ALL ON FUNCTION setup_link_organization(hash bytea) FROM PUBLIC;
GRANT ALL ON FUNCTION setup_link_organization(hash bytea) TO skillnet_app;

REVOKE ALL ON FUNCTION sign_in_accounts(username text, organization text, device bytea) FROM PUBLIC;
GRANT ALL ON FUNCTION sign_in_accounts(username text, organization text, device bytea) TO skillnet_app;

REVOKE ALL ON FUNCTION sign_in_candidates(username text, organization text) FROM PUBLIC;
GRANT ALL ON FUNCTION sign_in_candidates(username text, organization text) TO skillnet_app;

REVOKE ALL ON FUNCTION socket_holder(socket_id text) FROM PUBLIC;
GRANT ALL ON FUNCTION socket_holder(socket_id text) TO skillnet_app;

REVOKE ALL ON FUNCTION token_organization(hash bytea) FROM PUBLIC;
GRANT ALL ON FUNCTION token_organization(hash bytea) TO skillnet_app;

GRANT SELECT,INSERT ON TABLE api_tokens TO skillnet_app;

GRANT UPDATE(last_used_at) ON TABLE api_tokens TO skillnet_app;

GRANT UPDATE(ended) ON TABLE api_tokens TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE assignment_rules TO skillnet_app;

GRANT SELECT,INSERT,DELETE ON TABLE attachments TO skillnet_app;

GRANT SELECT,INSERT,DELETE ON TABLE attempts TO skillnet_app;

GRANT SELECT,INSERT ON TABLE audit_log TO skillnet_app;

GRANT SELECT,INSERT ON TABLE certificates TO skillnet_app;

GRANT SELECT,INSERT ON TABLE certified_lessons TO skillnet_app;

GRANT SELECT,INSERT ON TABLE certified_requirements TO skillnet_app;

GRANT SELECT,INSERT,DELETE ON TABLE certified_texts TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE chat_turns TO skillnet_app;

GRANT SELECT,INSERT,UPDATE ON TABLE checklists TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE chunks TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE course_grants TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE course_languages TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE course_pictures TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE courses TO skillnet_app;

GRANT SELECT,INSERT ON TABLE deals TO skillnet_app;

GRANT UPDATE(revision_id) ON TABLE deals TO skillnet_app;

GRANT UPDATE(question_id) ON TABLE deals TO skillnet_app;

GRANT UPDATE(fact_id) ON TABLE deals TO skillnet_app;

GRANT UPDATE(item) ON TABLE deals TO skillnet_app;

GRANT UPDATE(passed) ON TABLE deals TO skillnet_app;

GRANT UPDATE(answered_at) ON TABLE deals TO skillnet_app;

GRANT UPDATE(voided) ON TABLE deals TO skillnet_app;

GRANT UPDATE(misjudged) ON TABLE deals TO skillnet_app;

GRANT UPDATE(left_for_lesson) ON TABLE deals TO skillnet_app;

GRANT UPDATE(translation) ON TABLE deals TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE dialogue_turns TO skillnet_app;

GRANT SELECT,INSERT ON TABLE document_pictures TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE documents TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE draft_changes TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE draft_readings TO skillnet_app;

GRANT SELECT,INSERT ON TABLE enrollment_history TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE enrollments TO skillnet_app;

GRANT SELECT,INSERT ON TABLE exercise_audit TO skillnet_app;

GRANT UPDATE(remarks) ON TABLE exercise_audit TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE exercise_settings TO skillnet_app;

GRANT SELECT,INSERT,UPDATE ON TABLE exercise_standings TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE exercises TO skillnet_app;

GRANT SELECT,INSERT,DELETE ON TABLE help_requests TO skillnet_app;

GRANT SELECT,INSERT,DELETE ON TABLE hints TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE identities TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE identity_providers TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE jobs TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE known_devices TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE learner_profiles TO skillnet_app;

GRANT SELECT,INSERT,DELETE ON TABLE learning_events TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE left_out_rules TO skillnet_app;

GRANT SELECT,INSERT ON TABLE lesson_completions TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE lesson_reports TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE logos TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE mail_stops TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE manual_updates TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE model_usage TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE modules TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE node_feedback TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE nodes TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE nudges TO skillnet_app;

GRANT SELECT,INSERT ON TABLE observations TO skillnet_app;

GRANT UPDATE(signed_at) ON TABLE observations TO skillnet_app;

GRANT SELECT,INSERT,UPDATE ON TABLE organizations TO skillnet_app;

GRANT SELECT,INSERT ON TABLE person_history TO skillnet_app;

GRANT SELECT,INSERT,DELETE ON TABLE pictures TO skillnet_app;

GRANT UPDATE(alt) ON TABLE pictures TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE progress TO skillnet_app;

GRANT SELECT,INSERT ON TABLE proofs TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE question_reports TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE rate_counts TO skillnet_app;

GRANT SELECT,INSERT ON TABLE record_corrections TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE recordings TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE refresher_counts TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE refreshers TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reminder_marks TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE render_claims TO skillnet_app;

GRANT SELECT,INSERT,DELETE ON TABLE render_views TO skillnet_app;

GRANT UPDATE(told) ON TABLE render_views TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE renders TO skillnet_app;

GRANT SELECT,INSERT,UPDATE ON TABLE requirements TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE revisions TO skillnet_app;

GRANT SELECT,INSERT ON TABLE revocations TO skillnet_app;

GRANT SELECT,INSERT ON TABLE reward_ledger TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE rounds TO skillnet_app;

GRANT SELECT,INSERT ON TABLE rule_accounts TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE rule_memories TO skillnet_app;

GRANT SELECT,INSERT ON TABLE sections TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE seeds TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE sessions TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE setup_links TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE sign_in_codes TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE sign_in_tries TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE site_time_zones TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE skills TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE sockets TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE static_lessons TO skillnet_app;

GRANT SELECT,INSERT,DELETE ON TABLE stream_events TO skillnet_app;

GRANT SELECT,INSERT ON TABLE submissions TO skillnet_app;

GRANT UPDATE(answer) ON TABLE submissions TO skillnet_app;

GRANT UPDATE(awaits) ON TABLE submissions TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE subscriptions TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE term_explanations TO skillnet_app;

GRANT SELECT,INSERT ON TABLE training_records TO skillnet_app;

GRANT UPDATE(completed_on) ON TABLE training_records TO skillnet_app;

GRANT UPDATE(expires_on) ON TABLE training_records TO skillnet_app;

GRANT UPDATE(provider) ON TABLE training_records TO skillnet_app;

GRANT UPDATE(attachment_id) ON TABLE training_records TO skillnet_app;

GRANT UPDATE(voided) ON TABLE training_records TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE translations TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE user_skills TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE users TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE webhook_deliveries TO skillnet_app;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE webhooks TO skillnet_app;

GRANT SELECT,INSERT,DELETE ON TABLE withdrawals TO skillnet_app;
