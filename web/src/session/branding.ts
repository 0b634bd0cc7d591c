import type { Schemas } from "../api/client";

type Branded = Pick<Schemas["MeWithGrants"], "org_id" | "logo_version">;

export const manifestOf = ({ org_id }: Branded) => `/api/v1/branding/${org_id}/manifest`;

/** Null for a company that has no logo. */
export function logoOf({ org_id, logo_version }: Branded, shape: "logo" | "icon-180" = "logo") {
  return logo_version && `/api/v1/branding/${org_id}/pictures/${shape}?v=${logo_version}`;
}
