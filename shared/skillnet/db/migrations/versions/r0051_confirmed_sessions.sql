ALTER TABLE sessions
    ADD confirm_by timestamptz,
    ADD encrypted_refresh_token text,
    ADD CONSTRAINT confirmed_with_a_token
        CHECK ((confirm_by IS NULL) = (encrypted_refresh_token IS NULL));

CREATE OR REPLACE FUNCTION session_holder(hash bytea)
RETURNS TABLE (org_id uuid, id uuid, role text, session_id uuid)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
    RETURN QUERY
    SELECT u.org_id, u.id, u.role, s.id
    FROM sessions s JOIN users u ON (u.org_id, u.id) = (s.org_id, s.user_id)
    WHERE s.token_hash = hash AND least(s.expires_at, s.confirm_by) > now() AND u.active
      AND (u.leaving_date IS NULL OR NOT last_day_is_over(u.org_id, u.site, u.leaving_date));
END $$;

CREATE FUNCTION find_session(hash bytea)
RETURNS TABLE (org_id uuid, id uuid, by_provider boolean)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = public, pg_temp AS $$
    SELECT org_id, id, confirm_by IS NOT NULL FROM sessions
    WHERE token_hash = hash AND expires_at > now()
$$;
CALL grant_to_app('EXECUTE', 'FUNCTION find_session');
