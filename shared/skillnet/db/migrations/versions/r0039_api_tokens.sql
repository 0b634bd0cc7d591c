-- A token that has ended stays, because the audit log names it.
CREATE TABLE api_tokens (
    org_id       uuid NOT NULL REFERENCES organizations,
    id           uuid NOT NULL DEFAULT gen_random_uuid(),
    name         text NOT NULL,
    scopes       text[] NOT NULL,
    token_hash   bytea NOT NULL UNIQUE,
    created_by   uuid,
    created_at   timestamptz NOT NULL,
    expires_at   timestamptz NOT NULL,
    last_used_at timestamptz,
    ended        text CHECK (ended IN ('revoked', 'maker_left')),
    PRIMARY KEY (org_id, id),
    FOREIGN KEY (org_id, created_by) REFERENCES users ON DELETE SET NULL (created_by)
);
CALL keep_to_tenant('api_tokens', 'SELECT, INSERT, UPDATE (last_used_at, ended)');
CALL open_to_lookups('api_tokens');

CREATE FUNCTION token_organization(hash bytea) RETURNS uuid
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = public, pg_temp AS $$
    SELECT org_id FROM api_tokens WHERE token_hash = hash
$$;
CALL grant_to_app('EXECUTE', 'FUNCTION token_organization');

ALTER TABLE audit_log
    ADD token_id uuid,
    ADD FOREIGN KEY (org_id, token_id) REFERENCES api_tokens;
CREATE INDEX ON audit_log (org_id, token_id, created_at) WHERE token_id IS NOT NULL;
