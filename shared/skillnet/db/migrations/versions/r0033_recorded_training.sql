-- It has no lessons here: a licence, say, or a classroom course.
ALTER TABLE courses ADD recorded_only boolean NOT NULL DEFAULT false;

-- A round that a record completed opens again if the record proves wrong.
ALTER TABLE rounds ADD recorded boolean NOT NULL DEFAULT false;
CREATE OR REPLACE TRIGGER completed_round_is_frozen BEFORE UPDATE ON rounds FOR EACH ROW
WHEN (OLD.completed_at IS NOT NULL AND NOT OLD.recorded) EXECUTE FUNCTION refuse_change();

-- Here and not in S3, so that row security, backups and an erasure's transaction cover them.
CREATE TABLE attachments (
    org_id      uuid NOT NULL REFERENCES organizations,
    id          uuid NOT NULL DEFAULT gen_random_uuid(),
    filename    text NOT NULL,
    format      text NOT NULL,
    content     bytea NOT NULL,
    uploaded_by uuid,
    created_at  timestamptz NOT NULL,
    PRIMARY KEY (org_id, id),
    FOREIGN KEY (org_id, uploaded_by) REFERENCES users ON DELETE SET NULL (uploaded_by)
);
CREATE INDEX ON attachments (org_id, uploaded_by);
CALL keep_to_tenant('attachments', 'SELECT, INSERT, DELETE');

CREATE TABLE training_records (
    org_id        uuid NOT NULL,
    id            uuid NOT NULL DEFAULT gen_random_uuid(),
    enrollment_id uuid NOT NULL,
    completed_on  date NOT NULL,
    expires_on    date,
    provider      text,
    attachment_id uuid,
    voided        boolean NOT NULL DEFAULT false,
    recorded_by   uuid,
    recorded_at   timestamptz NOT NULL,
    PRIMARY KEY (org_id, id),
    CONSTRAINT expires_after_completion CHECK (expires_on >= completed_on),
    FOREIGN KEY (org_id, enrollment_id) REFERENCES enrollments ON DELETE CASCADE,
    FOREIGN KEY (org_id, attachment_id) REFERENCES attachments,
    FOREIGN KEY (org_id, recorded_by) REFERENCES users ON DELETE SET NULL (recorded_by)
);
CREATE UNIQUE INDEX one_record_per_day ON training_records (org_id, enrollment_id, completed_on)
WHERE NOT voided;
CREATE INDEX ON training_records (org_id, enrollment_id);
CREATE INDEX ON training_records (org_id, attachment_id) WHERE attachment_id IS NOT NULL;
CREATE INDEX ON training_records (org_id, recorded_by);
CALL keep_to_tenant('training_records',
    'SELECT, INSERT, UPDATE (completed_on, expires_on, provider, attachment_id, voided)');

-- What a record said until it was corrected or voided.
CREATE TABLE record_corrections (
    org_id       uuid NOT NULL,
    record_id    uuid NOT NULL,
    completed_on date NOT NULL,
    expires_on   date,
    provider     text,
    filename     text,
    reason       text NOT NULL,
    corrected_by uuid,
    corrected_at timestamptz NOT NULL,
    FOREIGN KEY (org_id, record_id) REFERENCES training_records ON DELETE CASCADE,
    FOREIGN KEY (org_id, corrected_by) REFERENCES users ON DELETE SET NULL (corrected_by)
);
CREATE INDEX ON record_corrections (org_id, record_id);
CALL keep_to_tenant('record_corrections', 'SELECT, INSERT');

CREATE FUNCTION delete_attachment_unless_held() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM attachments a WHERE (org_id, id) = (OLD.org_id, OLD.attachment_id)
    AND NOT EXISTS (SELECT FROM training_records WHERE (org_id, attachment_id) = (a.org_id, a.id));
    RETURN NULL;
END $$;
CREATE TRIGGER attachment_goes_with_its_last_record
AFTER DELETE OR UPDATE OF attachment_id ON training_records FOR EACH ROW
WHEN (OLD.attachment_id IS NOT NULL) EXECUTE FUNCTION delete_attachment_unless_held();

-- Whether the person had begun what they owed. Unset on earlier rows.
ALTER TABLE enrollment_history ADD started boolean;
CREATE OR REPLACE FUNCTION keep_enrollment_history() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO enrollment_history
        (org_id, user_id, course_id, enrolled_at, deadline, excused, started)
    SELECT org_id, id, OLD.course_id, OLD.created_at, OLD.deadline, OLD.excused,
           OLD.status = 'in_progress'
    FROM users WHERE (org_id, id) = (OLD.org_id, OLD.user_id)
      AND EXISTS (SELECT FROM courses WHERE (org_id, id) = (OLD.org_id, OLD.course_id));
    RETURN NULL;
END $$;
CREATE OR REPLACE TRIGGER enrollment_keeps_history AFTER UPDATE ON enrollments FOR EACH ROW
WHEN ((OLD.deadline, OLD.excused, OLD.status = 'in_progress')
      IS DISTINCT FROM (NEW.deadline, NEW.excused, NEW.status = 'in_progress'))
EXECUTE FUNCTION keep_enrollment_history();
