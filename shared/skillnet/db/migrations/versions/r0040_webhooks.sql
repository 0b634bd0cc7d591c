CREATE TABLE webhooks (
    org_id           uuid NOT NULL REFERENCES organizations,
    id               uuid NOT NULL DEFAULT gen_random_uuid(),
    host             text NOT NULL,
    -- Many services put a key in the address.
    encrypted_url    text NOT NULL,
    encrypted_secret text NOT NULL,
    events           text[] NOT NULL,
    created_at       timestamptz NOT NULL,
    PRIMARY KEY (org_id, id)
);
CALL keep_to_tenant('webhooks');

-- Both the outbox and the log. A row is written in the transaction of its event.
CREATE TABLE webhook_deliveries (
    org_id        uuid NOT NULL,
    id            uuid NOT NULL DEFAULT gen_random_uuid(),
    webhook_id    uuid NOT NULL,
    -- A test has none.
    enrollment_id uuid,
    event         text NOT NULL,
    data          jsonb NOT NULL,
    -- Names an event that is found by looking, and so is found again and again.
    occurrence    text,
    created_at    timestamptz NOT NULL,
    status        text NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'delivered', 'failed')),
    tries         int NOT NULL DEFAULT 0,
    next_try_at   timestamptz,
    last_try_at   timestamptz,
    reply_status  int,
    error         jsonb,
    PRIMARY KEY (org_id, id),
    CONSTRAINT a_pending_delivery_has_a_time CHECK ((status = 'pending') = (next_try_at IS NOT NULL)),
    FOREIGN KEY (org_id, webhook_id) REFERENCES webhooks ON DELETE CASCADE,
    FOREIGN KEY (org_id, enrollment_id) REFERENCES enrollments ON DELETE CASCADE
);
CREATE UNIQUE INDEX one_delivery_per_occurrence
    ON webhook_deliveries (org_id, webhook_id, occurrence) WHERE occurrence IS NOT NULL;
CREATE INDEX ON webhook_deliveries (org_id, webhook_id, created_at, id);
CREATE INDEX ON webhook_deliveries (org_id, webhook_id, next_try_at) WHERE next_try_at IS NOT NULL;
CREATE INDEX ON webhook_deliveries (org_id, enrollment_id);
CALL keep_to_tenant('webhook_deliveries');
CALL open_to_lookups('webhook_deliveries');

CREATE FUNCTION organizations_with_due_deliveries(moment timestamptz) RETURNS SETOF uuid
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = public, pg_temp AS $$
    SELECT DISTINCT org_id FROM webhook_deliveries WHERE next_try_at <= moment
$$;
CALL grant_to_app('EXECUTE', 'FUNCTION organizations_with_due_deliveries');
