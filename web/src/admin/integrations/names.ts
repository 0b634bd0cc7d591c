import type { Schemas } from "../../api/client";

export type Scope = Schemas["ApiToken"]["scopes"][number];
export type WebhookEvent = Schemas["Webhook"]["events"][number];

/** The keys of their wording, in which a colon or a dot would be a separator. */
export const SCOPES = {
  "people:read": "people_read",
  "people:write": "people_write",
  "records:read": "records_read",
  "records:write": "records_write",
} as const satisfies Record<Scope, string>;

export const EVENTS = {
  "training.completed": "completed",
  "training.expired": "expired",
  "training.revoked": "revoked",
  "training.retraining_required": "retraining",
} as const satisfies Record<WebhookEvent, string>;
