CREATE TABLE identity_providers (
    org_id           uuid PRIMARY KEY REFERENCES organizations,
    issuer           text NOT NULL,
    client_id        text NOT NULL,
    encrypted_secret text NOT NULL,
    claim            text NOT NULL,
    required_roles   text[] NOT NULL DEFAULT '{}'
);
CALL keep_to_tenant('identity_providers');
CALL open_to_lookups('identity_providers');

CREATE TABLE identities (
    org_id    uuid NOT NULL REFERENCES identity_providers ON DELETE CASCADE,
    user_id   uuid NOT NULL,
    issuer    text NOT NULL,
    subject   text NOT NULL,
    linked_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (org_id, user_id),
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE,
    CONSTRAINT one_person_per_identity UNIQUE (org_id, issuer, subject)
);
CALL keep_to_tenant('identities');

-- With no name given, only the stage's sole organisation: any other would be shown to strangers.
CREATE FUNCTION provider_organization(organization text) RETURNS uuid
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = public, pg_temp AS $$
    SELECT o.id FROM organizations o JOIN identity_providers p ON p.org_id = o.id
    WHERE o.slug = organization
       OR (organization IS NULL AND NOT EXISTS (SELECT FROM organizations WHERE id <> o.id))
$$;
CALL grant_to_app('EXECUTE', 'FUNCTION provider_organization');

CREATE FUNCTION any_identity_provider() RETURNS boolean
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = public, pg_temp AS $$
    SELECT EXISTS (SELECT FROM identity_providers)
$$;
CALL grant_to_app('EXECUTE', 'FUNCTION any_identity_provider');
