CREATE TABLE logos (
    org_id  uuid NOT NULL REFERENCES organizations,
    shape   text NOT NULL,
    -- The same for all the shapes of one upload.
    version text NOT NULL,
    png     bytea NOT NULL,
    PRIMARY KEY (org_id, shape)
);
CALL keep_to_tenant('logos');
