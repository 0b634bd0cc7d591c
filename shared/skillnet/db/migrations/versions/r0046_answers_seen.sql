ALTER TABLE users ADD COLUMN was_admin boolean NOT NULL DEFAULT false;
-- Null on a certificate that was issued before this was noted.
ALTER TABLE certificates ADD COLUMN could_see_answers boolean;
