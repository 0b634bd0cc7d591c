import { $api, type Schemas } from "../api/client";
import { useMe } from "../session";

export type Certificate = Schemas["CertificateRead"];
export type Status = Certificate["status"];

export const TONES = {
  valid: "success",
  retraining_owed: "warn",
  expired: "danger",
  superseded: "info",
  revoked: "danger",
} as const;

export function paramsOf({ id }: { id: string }) {
  return { path: { certificate_id: id } };
}

/** The signed-in person's, newest first. */
export function useOwnCertificates() {
  return $api.useQuery("get", "/api/v1/certificates", {
    params: { query: { user_id: useMe().id, limit: 500 } },
  });
}

export function useLatestCertificate(courseId: string): Certificate | undefined {
  return useOwnCertificates().data?.items.find(({ course_id }) => course_id === courseId);
}
