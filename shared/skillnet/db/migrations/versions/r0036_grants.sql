CREATE TABLE course_grants (
    org_id    uuid NOT NULL,
    course_id uuid NOT NULL,
    user_id   uuid NOT NULL,
    power     text NOT NULL CONSTRAINT known_power CHECK (power IN ('author', 'reviewer')),
    PRIMARY KEY (org_id, course_id, user_id),
    FOREIGN KEY (org_id, course_id) REFERENCES courses ON DELETE CASCADE,
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE
);
CREATE INDEX ON course_grants (org_id, user_id);
CALL keep_to_tenant('course_grants');
