-- A path is the rules that share a path_id: one for each of its courses, all for the same people.
ALTER TABLE assignment_rules
    ADD departments text[] NOT NULL DEFAULT '{}',
    ADD path_id     uuid,
    ADD path_title  text,
    ADD path_step   int,
    ADD CONSTRAINT whole_step CHECK (num_nulls(path_id, path_title, path_step) IN (0, 3)),
    ADD CONSTRAINT course_once_in_a_path UNIQUE (org_id, path_id, course_id);
