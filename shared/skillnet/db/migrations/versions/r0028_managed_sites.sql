ALTER TABLE users ADD managed_sites text[] NOT NULL DEFAULT '{}';
