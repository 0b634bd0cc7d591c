CREATE TABLE course_languages (
    org_id    uuid NOT NULL,
    id        uuid NOT NULL DEFAULT gen_random_uuid(),
    course_id uuid NOT NULL,
    language  text NOT NULL,
    PRIMARY KEY (org_id, id),
    CONSTRAINT each_language_once UNIQUE (org_id, course_id, language),
    FOREIGN KEY (org_id, course_id) REFERENCES courses ON DELETE CASCADE
);
CALL keep_to_tenant('course_languages', 'SELECT, INSERT, UPDATE, DELETE');

CREATE TABLE translations (
    org_id      uuid NOT NULL,
    language_id uuid NOT NULL,
    -- A hash of the original texts, so no row answers for a text that has changed.
    segment_id  uuid NOT NULL,
    -- Each original text, with its translation.
    pairs       jsonb NOT NULL,
    origin      text NOT NULL CHECK (origin IN ('model', 'person')),
    reading     text NOT NULL DEFAULT 'unread' CHECK (reading IN ('unread', 'passed', 'doubted')),
    objection   text NOT NULL DEFAULT '',
    approved_by uuid,
    approved_at timestamptz,
    PRIMARY KEY (org_id, language_id, segment_id),
    CONSTRAINT no_doubt_is_approved CHECK (reading <> 'doubted' OR approved_at IS NULL),
    FOREIGN KEY (org_id, language_id) REFERENCES course_languages ON DELETE CASCADE,
    FOREIGN KEY (org_id, approved_by) REFERENCES users ON DELETE SET NULL (approved_by)
);
CREATE INDEX ON translations (org_id, approved_by);
CALL keep_to_tenant('translations', 'SELECT, INSERT, UPDATE, DELETE');

-- The learner's choice for this course. Without one, their account's language counts.
ALTER TABLE enrollments ADD COLUMN chosen_language text;

-- The translation in which the question was last shown.
ALTER TABLE deals ADD COLUMN translation jsonb;
CALL grant_to_app('UPDATE (translation)', 'deals');
ALTER TABLE refreshers ADD COLUMN translation jsonb;

-- Of the translation that the reporter was shown.
ALTER TABLE question_reports ADD COLUMN translated_into text;
