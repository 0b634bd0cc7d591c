CALL grant_to_app('DELETE', 'manual_updates');
CALL grant_to_app('DELETE', 'certified_texts');

-- A published revision may give up the lessons that it inherited, when their manual is deleted.
CREATE OR REPLACE TRIGGER published_revision_is_frozen BEFORE UPDATE ON revisions FOR EACH ROW
WHEN (OLD.published_at IS NOT NULL AND NOT (
    OLD.inherited_lessons IS NOT NULL AND NEW.inherited_lessons IS NULL
    AND to_jsonb(OLD) - 'inherited_lessons' = to_jsonb(NEW) - 'inherited_lessons'))
EXECUTE FUNCTION refuse_change();

-- The manuals that the tutor could draw on, so that deleting one finds the chats with its words.
ALTER TABLE chat_turns ADD manual_ids uuid[] NOT NULL DEFAULT '{}';

-- A turn's job says which they were. Where that has lapsed, its citations name their files.
DO $$
DECLARE
    organization uuid;
BEGIN
    FOR organization IN SELECT organization_ids() LOOP
        PERFORM set_config('skillnet.org_id', organization::text, true);
        UPDATE chat_turns t SET manual_ids = coalesce(
            (SELECT ARRAY(SELECT jsonb_array_elements_text(payload -> 'manuals')::uuid)
             FROM jobs WHERE id = t.job_id),
            ARRAY(SELECT id FROM documents d WHERE d.created_at < t.created_at
                  AND t.reply -> 'citations' @> jsonb_build_array(
                      jsonb_build_object('filename', d.filename))));
    END LOOP;
    PERFORM set_config('skillnet.org_id', '', true);
END $$;

-- Of a course that no longer exists, the audit log keeps who did what and when, and no words.
CREATE FUNCTION forget_course_in_audit_log(course uuid) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = public, pg_temp AS $$
    UPDATE audit_log SET detail = '{}'
    WHERE org_id = current_org() AND subject = 'course:' || course
      AND NOT EXISTS (SELECT FROM courses WHERE id = course)
$$;
CALL grant_to_app('EXECUTE', 'FUNCTION forget_course_in_audit_log');

-- Of a course that outlives a manual, it forgets the files and topics that no longer exist.
CREATE FUNCTION forget_deleted_names_in_audit_log(course uuid, since timestamptz) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = public, pg_temp AS $$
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
$$;
CALL grant_to_app('EXECUTE', 'FUNCTION forget_deleted_names_in_audit_log');
