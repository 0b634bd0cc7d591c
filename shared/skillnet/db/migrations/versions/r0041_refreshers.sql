ALTER TABLE organizations ADD refreshers_enabled boolean NOT NULL DEFAULT true;

-- A question as it was dealt. The columns that `deals` has too mean the same here.
CREATE TABLE refreshers (
    org_id        uuid NOT NULL,
    id            uuid NOT NULL,
    user_id       uuid NOT NULL,
    course_id     uuid NOT NULL,
    -- A digest of the rule's words, so that a changed rule is another.
    rule_key      text NOT NULL,
    -- A topic with its revision, or an exercise.
    subject_id    uuid NOT NULL,
    revision_id   uuid,
    -- A digest of each question or statement in it, with its key.
    wordings      text[] NOT NULL,
    question_id   uuid NOT NULL,
    fact_id       text NOT NULL,
    item          jsonb NOT NULL,
    statements    jsonb NOT NULL,
    passed        boolean,
    misjudged     integer[] NOT NULL DEFAULT '{}',
    -- Tells an answer that is sent again from another.
    answer_digest text,
    dealt_at      timestamptz NOT NULL,
    answered_at   timestamptz,
    PRIMARY KEY (org_id, id),
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE,
    FOREIGN KEY (org_id, course_id) REFERENCES courses ON DELETE CASCADE
);
CREATE UNIQUE INDEX one_open_refresher ON refreshers (org_id, user_id) WHERE passed IS NULL;
CREATE INDEX ON refreshers (org_id, user_id, rule_key);
CREATE INDEX ON refreshers (org_id, rule_key);
CALL keep_to_tenant('refreshers');

CREATE TABLE rule_memories (
    org_id      uuid NOT NULL,
    user_id     uuid NOT NULL,
    rule_key    text NOT NULL,
    stability   double precision NOT NULL,
    difficulty  double precision NOT NULL,
    missed      boolean NOT NULL,
    answered_on date NOT NULL,
    due_on      date NOT NULL,
    refreshers  integer NOT NULL,
    PRIMARY KEY (org_id, user_id, rule_key),
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE
);
CALL keep_to_tenant('rule_memories');

-- Apart from the answers, so that erasing those does not lift the daily limit.
CREATE TABLE refresher_counts (
    org_id      uuid NOT NULL,
    user_id     uuid NOT NULL,
    answered    integer NOT NULL,
    answered_at timestamptz NOT NULL,
    -- In the time zone that the person had then.
    day_ends_at timestamptz NOT NULL,
    PRIMARY KEY (org_id, user_id),
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE
);
CALL keep_to_tenant('refresher_counts');
