-- The day where the holder works. Unset on earlier rows, whose days are those of UTC.
ALTER TABLE certificates ADD issued_on date;
ALTER TABLE revocations ADD revoked_on date;

-- The day on which a rule enrolled the person. Unset means the day of `created_at`.
ALTER TABLE enrollments ADD enrolled_on date;

-- Someone took this person off this course, and no rule puts them back.
CREATE TABLE withdrawals (
    org_id    uuid NOT NULL,
    course_id uuid NOT NULL,
    user_id   uuid NOT NULL,
    PRIMARY KEY (org_id, user_id, course_id),
    FOREIGN KEY (org_id, course_id) REFERENCES courses ON DELETE CASCADE,
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE
);
CALL keep_to_tenant('withdrawals', 'SELECT, INSERT, DELETE');

DO $$
DECLARE
    organization uuid;
    sane CONSTANT daterange := '[1900-01-01, 2100-12-31]';
BEGIN
    FOR organization IN SELECT organization_ids() LOOP
        PERFORM set_config('skillnet.org_id', organization::text, true);

        INSERT INTO withdrawals (course_id, user_id)
        SELECT DISTINCT c.id, u.id
        FROM audit_log a JOIN courses c ON a.subject = 'course:' || c.id
        JOIN users u ON u.id::text = a.detail ->> 'user_id'
        WHERE a.action IN ('enrollment_withdrawn', 'enrollment_excused') AND NOT EXISTS (
            SELECT FROM enrollments WHERE (course_id, user_id) = (c.id, u.id) AND NOT excused);

        -- A date such as 9999-12-31 stands for none. A deadline counted from one starts afresh.
        UPDATE enrollments e
        SET deadline = CASE WHEN by_rule THEN current_date + (
            SELECT min(due_days) FROM assignment_rules WHERE course_id = e.course_id) END
        WHERE NOT sane @> deadline;
        UPDATE users SET hire_date = NULL WHERE NOT sane @> hire_date;
        UPDATE assignment_rules SET due_on = NULL WHERE NOT sane @> due_on;

        -- A conversation or a recording begins a course, as an answer does.
        UPDATE enrollments e SET status = 'in_progress'
        FROM rounds r
        WHERE (r.enrollment_id, r.number) = (e.id, e.round_number) AND e.status = 'assigned'
          AND r.id IN (SELECT round_id FROM dialogue_turns UNION SELECT round_id FROM recordings
                       UNION SELECT round_id FROM exercise_standings);
    END LOOP;
    PERFORM set_config('skillnet.org_id', '', true);
END $$;

-- Each row of the next two tables holds what was true until a change. Triggers write them, so that
-- no way of changing a row can forget to. Changes before `history_since` are not known.
ALTER TABLE organizations ADD history_since timestamptz NOT NULL DEFAULT now();

CREATE TABLE person_history (
    org_id     uuid NOT NULL,
    user_id    uuid NOT NULL,
    until      timestamptz NOT NULL DEFAULT clock_timestamp(),
    job_title  text,
    site       text,
    manager_id uuid,
    active     boolean NOT NULL,
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE,
    FOREIGN KEY (org_id, manager_id) REFERENCES users ON DELETE SET NULL (manager_id)
);
CREATE INDEX ON person_history (org_id, user_id, until);
CREATE INDEX ON person_history (org_id, manager_id);
CALL keep_to_tenant('person_history', 'SELECT, INSERT');

-- The lookups pass over whoever is being erased in the same statement.
CREATE FUNCTION keep_person_history() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO person_history (org_id, user_id, job_title, site, manager_id, active)
    SELECT org_id, id, OLD.job_title, OLD.site,
           (SELECT id FROM users WHERE (org_id, id) = (OLD.org_id, OLD.manager_id)), OLD.active
    FROM users WHERE (org_id, id) = (OLD.org_id, OLD.id);
    RETURN NULL;
END $$;
CREATE TRIGGER person_keeps_history AFTER UPDATE ON users FOR EACH ROW
WHEN ((OLD.job_title, OLD.site, OLD.manager_id, OLD.active)
      IS DISTINCT FROM (NEW.job_title, NEW.site, NEW.manager_id, NEW.active))
EXECUTE FUNCTION keep_person_history();

-- No key to the enrollment: one that was withdrawn and deleted was still owed until then.
CREATE TABLE enrollment_history (
    org_id      uuid NOT NULL,
    user_id     uuid NOT NULL,
    course_id   uuid NOT NULL,
    enrolled_at timestamptz NOT NULL,
    until       timestamptz NOT NULL DEFAULT clock_timestamp(),
    deadline    date,
    excused     boolean NOT NULL,
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE,
    FOREIGN KEY (org_id, course_id) REFERENCES courses ON DELETE CASCADE
);
CREATE INDEX ON enrollment_history (org_id, user_id, course_id, until);
CALL keep_to_tenant('enrollment_history', 'SELECT, INSERT');

CREATE FUNCTION keep_enrollment_history() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO enrollment_history (org_id, user_id, course_id, enrolled_at, deadline, excused)
    SELECT org_id, id, OLD.course_id, OLD.created_at, OLD.deadline, OLD.excused
    FROM users WHERE (org_id, id) = (OLD.org_id, OLD.user_id)
      AND EXISTS (SELECT FROM courses WHERE (org_id, id) = (OLD.org_id, OLD.course_id));
    RETURN NULL;
END $$;
CREATE TRIGGER enrollment_keeps_history AFTER UPDATE ON enrollments FOR EACH ROW
WHEN ((OLD.deadline, OLD.excused) IS DISTINCT FROM (NEW.deadline, NEW.excused))
EXECUTE FUNCTION keep_enrollment_history();
CREATE TRIGGER deleted_enrollment_keeps_history AFTER DELETE ON enrollments FOR EACH ROW
EXECUTE FUNCTION keep_enrollment_history();
