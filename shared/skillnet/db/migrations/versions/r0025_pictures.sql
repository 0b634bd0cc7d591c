ALTER TABLE documents
    -- Without them, a picture in the next version may well have been in this one too.
    ADD pictures_read boolean NOT NULL DEFAULT false,
    -- A copy of another manual, in which an author has corrected the reading.
    ADD corrected boolean NOT NULL DEFAULT false;

-- Here and not in S3, so that row security, backups and a deletion's transaction cover them.
CREATE TABLE pictures (
    org_id uuid NOT NULL REFERENCES organizations,
    hash   text NOT NULL,
    -- The hash of the first picture that looked the same, which may be this one.
    look   text NOT NULL,
    -- Its greys at 16 by 16, to find the few pictures that are worth comparing with a new one.
    sketch vector(256) NOT NULL,
    width  int NOT NULL,
    height int NOT NULL,
    alt    text NOT NULL,
    webp   bytea NOT NULL,
    PRIMARY KEY (org_id, hash)
);
CALL keep_to_tenant('pictures', 'SELECT, INSERT, UPDATE (alt), DELETE');

CREATE TABLE document_pictures (
    org_id      uuid NOT NULL,
    document_id uuid NOT NULL,
    hash        text NOT NULL,
    PRIMARY KEY (org_id, document_id, hash),
    FOREIGN KEY (org_id, document_id) REFERENCES documents ON DELETE CASCADE,
    FOREIGN KEY (org_id, hash) REFERENCES pictures
);
CREATE INDEX ON document_pictures (org_id, hash);
CALL keep_to_tenant('document_pictures', 'SELECT, INSERT');

-- Those that were uploaded to a course, or that it shows from a manual which is not its own.
CREATE TABLE course_pictures (
    org_id    uuid NOT NULL,
    course_id uuid NOT NULL,
    hash      text NOT NULL,
    -- Learners have been shown it, so evidence may.
    published boolean NOT NULL DEFAULT false,
    PRIMARY KEY (org_id, course_id, hash),
    FOREIGN KEY (org_id, course_id) REFERENCES courses ON DELETE CASCADE,
    FOREIGN KEY (org_id, hash) REFERENCES pictures
);
CREATE INDEX ON course_pictures (org_id, hash);
CALL keep_to_tenant('course_pictures');

-- A picture goes with the last manual or course that holds it. The foreign keys know if one does.
CREATE FUNCTION delete_picture_unless_held() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM pictures WHERE org_id = OLD.org_id AND hash = OLD.hash;
    RETURN NULL;
EXCEPTION WHEN foreign_key_violation THEN
    RETURN NULL;
END $$;
CREATE TRIGGER picture_goes_with_its_last_holder AFTER DELETE ON document_pictures
FOR EACH ROW EXECUTE FUNCTION delete_picture_unless_held();
CREATE TRIGGER picture_goes_with_its_last_holder AFTER DELETE ON course_pictures
FOR EACH ROW EXECUTE FUNCTION delete_picture_unless_held();
