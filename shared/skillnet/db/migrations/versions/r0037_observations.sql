CREATE TABLE checklists (
    org_id     uuid NOT NULL,
    id         uuid NOT NULL DEFAULT gen_random_uuid(),
    course_id  uuid NOT NULL,
    title      text NOT NULL,
    steps      text[] NOT NULL,
    version    int NOT NULL DEFAULT 1,
    -- The course no longer asks for it.
    archived   boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (org_id, id),
    FOREIGN KEY (org_id, course_id) REFERENCES courses ON DELETE CASCADE
);
CREATE INDEX ON checklists (org_id, course_id);
CALL keep_to_tenant('checklists', 'SELECT, INSERT, UPDATE');

-- Storing one is the observer's signature. It holds the checklist's words as they then were.
CREATE TABLE observations (
    org_id        uuid NOT NULL,
    id            uuid NOT NULL DEFAULT gen_random_uuid(),
    enrollment_id uuid NOT NULL,
    round_number  int NOT NULL,
    checklist_id  uuid NOT NULL,
    title         text NOT NULL,
    marks         jsonb NOT NULL,
    passed        boolean NOT NULL,
    observed_by   uuid,
    observed_at   timestamptz NOT NULL,
    -- By the person who was observed.
    signed_at     timestamptz,
    PRIMARY KEY (org_id, id),
    FOREIGN KEY (org_id, enrollment_id) REFERENCES enrollments ON DELETE CASCADE,
    FOREIGN KEY (org_id, checklist_id) REFERENCES checklists ON DELETE CASCADE,
    FOREIGN KEY (org_id, observed_by) REFERENCES users ON DELETE SET NULL (observed_by)
);
CREATE INDEX ON observations (org_id, enrollment_id, checklist_id, observed_at);
CREATE INDEX ON observations (org_id, observed_by);
CALL keep_to_tenant('observations', 'SELECT, INSERT, UPDATE (signed_at)');
