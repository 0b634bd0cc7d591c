-- What the author has chosen and not yet published. The columns of the same names are the live ones.
ALTER TABLE courses
    ADD draft_settings jsonb NOT NULL DEFAULT '{}',
    ADD draft_document_id uuid,
    ADD FOREIGN KEY (org_id, draft_document_id) REFERENCES documents
        ON DELETE SET NULL (draft_document_id);

ALTER TABLE nodes
    ADD draft_skill_id uuid,
    ADD FOREIGN KEY (org_id, draft_skill_id) REFERENCES skills;

-- The topics that already had unpublished changes, so that giving up the update loses none of them.
ALTER TABLE manual_updates ADD earlier_changes jsonb NOT NULL DEFAULT '[]';

-- The last change to each part of a course's draft, such as one question.
CREATE TABLE draft_changes (
    org_id     uuid NOT NULL,
    course_id  uuid NOT NULL,
    part       text NOT NULL,
    version    int NOT NULL,
    changed_by uuid,
    tab        uuid,
    change     jsonb NOT NULL,
    PRIMARY KEY (org_id, course_id, part),
    FOREIGN KEY (org_id, course_id) REFERENCES courses ON DELETE CASCADE,
    FOREIGN KEY (org_id, changed_by) REFERENCES users ON DELETE SET NULL (changed_by)
);
CALL keep_to_tenant('draft_changes');

-- The version at which an admin last read the outline, the lessons or one topic's questions.
CREATE TABLE draft_readings (
    org_id    uuid NOT NULL,
    course_id uuid NOT NULL,
    user_id   uuid NOT NULL,
    view      text NOT NULL,
    version   int NOT NULL,
    PRIMARY KEY (org_id, course_id, user_id, view),
    FOREIGN KEY (org_id, course_id) REFERENCES courses ON DELETE CASCADE,
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE
);
CALL keep_to_tenant('draft_readings');

-- A topic that an open update retires is now one that the draft removes.
DO $$
DECLARE
    organization uuid;
BEGIN
    FOR organization IN SELECT organization_ids() LOOP
        PERFORM set_config('skillnet.org_id', organization::text, true);
        UPDATE nodes n SET archived = placed.retired, position = placed.position
        FROM (
            SELECT n.id, n.id = ANY (u.retired_node_ids) AS retired,
                   1 + count(*) FILTER (WHERE n.id <> ALL (u.retired_node_ids)) OVER (
                       PARTITION BY n.course_id ORDER BY n.position
                       ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS position
            FROM nodes n JOIN manual_updates u ON u.course_id = n.course_id
            WHERE u.status = 'open' AND NOT n.archived
        ) placed
        WHERE n.id = placed.id;
    END LOOP;
    PERFORM set_config('skillnet.org_id', '', true);
END $$;
