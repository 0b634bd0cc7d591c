ALTER TABLE revisions ADD COLUMN proof text NOT NULL DEFAULT 'check'
    CONSTRAINT known_proof CHECK (proof IN ('check', 'confirm'));
