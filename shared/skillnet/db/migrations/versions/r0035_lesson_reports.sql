-- A withdrawn lesson stays, for the evidence. It gives up its cache key, so that another is written.
ALTER TABLE renders ADD withdrawn_at timestamptz, ADD withdrawal_note text NOT NULL DEFAULT '';

-- The reader has said that they know it was withdrawn.
ALTER TABLE render_views ADD told boolean NOT NULL DEFAULT false;
CALL grant_to_app('UPDATE (told)', 'render_views');

CREATE TABLE lesson_reports (
    org_id     uuid NOT NULL,
    user_id    uuid NOT NULL,
    render_id  uuid NOT NULL,
    -- Of a practice question; empty for the lesson as a whole.
    item_id    text NOT NULL,
    reason     text NOT NULL CHECK (reason IN ('wrong_key', 'unclear', 'not_in_manual')),
    comment    text NOT NULL,
    settled    boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (org_id, render_id, user_id, item_id),
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE,
    FOREIGN KEY (org_id, render_id) REFERENCES renders ON DELETE CASCADE
);
CREATE INDEX ON lesson_reports (org_id, user_id);
CALL keep_to_tenant('lesson_reports');
