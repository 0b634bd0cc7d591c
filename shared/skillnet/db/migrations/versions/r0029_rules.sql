-- For each section that a topic has only some of, where that part starts and ends.
ALTER TABLE revisions ADD source_parts jsonb NOT NULL DEFAULT '[]';

-- The rules that a person has left out of a course's draft. The id is a hash of a rule's words.
CREATE TABLE left_out_rules (
    org_id      uuid NOT NULL,
    course_id   uuid NOT NULL,
    rule_id     text NOT NULL,
    reason      text NOT NULL,
    left_out_by uuid,
    left_out_at timestamptz NOT NULL,
    PRIMARY KEY (org_id, course_id, rule_id),
    FOREIGN KEY (org_id, course_id) REFERENCES courses ON DELETE CASCADE,
    FOREIGN KEY (org_id, left_out_by) REFERENCES users ON DELETE SET NULL (left_out_by)
);
CALL keep_to_tenant('left_out_rules');

-- What became of each rule, frozen each time that a course's topics are published. It quotes the
-- manual, so it goes when that is deleted.
CREATE TABLE rule_accounts (
    org_id       uuid NOT NULL,
    course_id    uuid NOT NULL,
    number       int NOT NULL,
    document_id  uuid,
    published_at timestamptz NOT NULL,
    counts       jsonb NOT NULL,
    topics       jsonb NOT NULL,
    omissions    jsonb NOT NULL,
    PRIMARY KEY (org_id, course_id, number),
    FOREIGN KEY (org_id, course_id) REFERENCES courses ON DELETE CASCADE,
    FOREIGN KEY (org_id, document_id) REFERENCES documents ON DELETE CASCADE
);
CREATE INDEX ON rule_accounts (org_id, document_id);
CALL keep_to_tenant('rule_accounts', 'SELECT, INSERT');
