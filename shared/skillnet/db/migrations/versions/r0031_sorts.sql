ALTER TABLE deals
    -- Of a sort, in the order of its options: each statement's id, rule and point.
    ADD statements jsonb NOT NULL DEFAULT '[]',
    -- The places of those that the learner marked wrongly.
    ADD misjudged int[] NOT NULL DEFAULT '{}',
    -- The numbers of the questions before it in its run.
    ADD run int[] NOT NULL DEFAULT '{}',
    ADD left_for_lesson boolean NOT NULL DEFAULT false,
    DROP CONSTRAINT one_question_per_slot;

-- A pre-test question that was taken back is dealt anew, beside the old one.
CREATE UNIQUE INDEX one_question_per_slot ON deals (org_id, progress_id, slot) WHERE NOT voided;

CALL grant_to_app('UPDATE (misjudged, left_for_lesson)', 'deals');

ALTER TABLE progress
    ADD run int[] NOT NULL DEFAULT '{}',
    -- A manager, or the mending of a question, has let them try again, and they have not yet.
    ADD reopened boolean NOT NULL DEFAULT false,
    DROP CONSTRAINT progress_route_check,
    ADD CONSTRAINT known_route CHECK (route IN ('probe', 'check', 'confirmation', 'waiver'));
