-- A chunk with no block was cut by size, by an earlier release. The embedding job cuts it again.
ALTER TABLE chunks ADD block integer, ADD sentence_embeddings vector[];

-- The manual whose owner is told of the question. Earlier ones were asked in confidence.
ALTER TABLE chat_turns ADD unanswered_by uuid,
    ADD FOREIGN KEY (org_id, unanswered_by) REFERENCES documents (org_id, id)
        ON DELETE SET NULL (unanswered_by);
CREATE INDEX ON chat_turns (org_id, unanswered_by) WHERE unanswered_by IS NOT NULL;
