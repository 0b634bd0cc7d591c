ALTER TABLE revisions ADD COLUMN job_titles text[] NOT NULL DEFAULT '{}';
