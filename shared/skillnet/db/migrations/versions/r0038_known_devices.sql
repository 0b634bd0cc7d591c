CREATE TABLE known_devices (
    org_id       uuid NOT NULL,
    user_id      uuid NOT NULL,
    token_hash   bytea NOT NULL,
    signed_in_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (org_id, user_id, token_hash),
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE
);
CALL keep_to_tenant('known_devices');
CALL open_to_lookups('known_devices');
CALL open_to_lookups('sign_in_codes');

-- One query answers for any username, so that its time says little about how many have it.
CREATE FUNCTION sign_in_accounts(username text, organization text, device bytea)
RETURNS TABLE (org_id uuid, user_id uuid, password_hash text, code_hash bytea, knows_device boolean)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = public, pg_temp AS $$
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
CALL grant_to_app('EXECUTE', 'FUNCTION sign_in_accounts');
