ALTER TABLE users
    ADD leaving_date date,
    ADD department text,
    ADD department_key text GENERATED ALWAYS AS (folded(department)) STORED;

-- What an admin said that each heading of their staff lists means.
ALTER TABLE organizations ADD list_columns jsonb NOT NULL DEFAULT '{}';

-- A schedule marks leavers, but their access must not wait for it.
CREATE FUNCTION last_day_is_over(org uuid, site text, last_day date) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN last_day < (now() AT TIME ZONE coalesce(
        (SELECT time_zone FROM site_time_zones z WHERE (z.org_id, z.site_key) = (org, folded(last_day_is_over.site))),
        (SELECT time_zone FROM organizations WHERE id = org), 'UTC'))::date;
END $$;

CREATE OR REPLACE FUNCTION session_holder(hash bytea)
RETURNS TABLE (org_id uuid, id uuid, role text, session_id uuid)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
    RETURN QUERY
    SELECT u.org_id, u.id, u.role, s.id
    FROM sessions s JOIN users u ON (u.org_id, u.id) = (s.org_id, s.user_id)
    WHERE s.token_hash = hash AND s.expires_at > now() AND u.active
      AND (u.leaving_date IS NULL OR NOT last_day_is_over(u.org_id, u.site, u.leaving_date));
END $$;

CREATE OR REPLACE FUNCTION sign_in_candidates(username text, organization text)
RETURNS TABLE (org_id uuid, user_id uuid, password_hash text)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = public, pg_temp AS $$
    SELECT u.org_id, u.id, u.password_hash
    FROM users u JOIN organizations o ON o.id = u.org_id
    WHERE (lower(u.email) = lower(username) OR lower(u.employee_number) = lower(username))
      AND u.active
      AND (u.leaving_date IS NULL OR NOT last_day_is_over(u.org_id, u.site, u.leaving_date))
      AND (organization IS NULL OR lower(organization) IN (o.slug, lower(o.name)))
    LIMIT 2
$$;
