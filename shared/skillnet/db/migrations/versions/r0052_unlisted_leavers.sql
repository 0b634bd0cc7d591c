ALTER TABLE users ADD left_unlisted boolean NOT NULL DEFAULT false;
