ALTER TABLE users
    DROP CONSTRAINT users_role_check,
    ADD CONSTRAINT users_role_check CHECK (role IN ('admin', 'manager', 'employee', 'auditor')),
    ADD CONSTRAINT an_audit_ends CHECK (role <> 'auditor' OR leaving_date IS NOT NULL);
