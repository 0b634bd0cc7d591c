-- The letter that last carried a reminder. `claimed_at` is set while a run is sending it.
ALTER TABLE reminder_marks ADD letter_id uuid, ADD claimed_at timestamptz;
CREATE INDEX ON reminder_marks (org_id, letter_id) WHERE letter_id IS NOT NULL;

-- A row holds only while the person still has this address.
CREATE TABLE mail_stops (
    org_id     uuid NOT NULL,
    user_id    uuid NOT NULL,
    address    text NOT NULL,
    reason     text NOT NULL,
    stopped_at timestamptz NOT NULL,
    -- Only for a cause that may pass.
    ends_at    timestamptz,
    CONSTRAINT one_stop_per_person PRIMARY KEY (org_id, user_id),
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE
);
CALL keep_to_tenant('mail_stops');
