CREATE OR REPLACE PROCEDURE keep_to_tenant(
    name text,
    privileges text DEFAULT 'SELECT, INSERT, UPDATE, DELETE',
    tenant_column text DEFAULT 'org_id'
) LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('ALTER TABLE %I ALTER %I SET DEFAULT current_org()', name, tenant_column);
    EXECUTE format('ALTER TABLE %I ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', name);
    -- The subquery hides the organisation from the planner. One that is newer than the statistics
    -- would be taken to have no rows, and each lookup would then go through all that it has.
    EXECUTE format(
        'CREATE POLICY tenant ON %I USING (%I = (SELECT current_org()))', name, tenant_column);
    CALL grant_to_app(privileges, name);
END $$;

DO $$
DECLARE
    name text;
BEGIN
    FOR name IN SELECT tablename FROM pg_policies
                WHERE schemaname = current_schema() AND policyname = 'tenant'
                  AND tablename <> 'organizations' ORDER BY 1
    LOOP
        EXECUTE format('ALTER POLICY tenant ON %I USING (org_id = (SELECT current_org()))', name);
    END LOOP;
END $$;
