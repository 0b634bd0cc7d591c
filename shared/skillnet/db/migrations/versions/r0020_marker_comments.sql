-- Schema 0018's code copied a marker's comment into the reason for a revocation, and so into the
-- audit log. This cuts it from both, once the person has erased the mark's own copy.
CREATE FUNCTION forget_comments_in_revocations(person uuid) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = public, pg_temp AS $$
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
CALL grant_to_app('EXECUTE', 'FUNCTION forget_comments_in_revocations');

-- For those who erased their data before now.
DO $$
DECLARE
    organization uuid;
BEGIN
    FOR organization IN SELECT organization_ids() LOOP
        PERFORM set_config('skillnet.org_id', organization::text, true);
        PERFORM forget_comments_in_revocations(user_id) FROM (
            SELECT DISTINCT e.user_id FROM revocations v
            JOIN certificates c ON c.id = v.certificate_id
            JOIN enrollments e ON e.id = c.enrollment_id
        ) AS holders;
    END LOOP;
    PERFORM set_config('skillnet.org_id', '', true);
END $$;
