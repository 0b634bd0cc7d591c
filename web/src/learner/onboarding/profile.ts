import { $api, type Schemas } from "../../api/client";
import { useLanguage } from "../../i18n";

export type Profile = Schemas["Profile"];

export const PROFILE = "/api/v1/users/me/learner-profile";

export function useProfile() {
  return $api.useQuery("get", PROFILE, {}, { staleTime: 60_000 });
}

/** The questions and their notice, worded by the server. */
export function useQuestions() {
  return $api.useQuery("get", "/api/v1/onboarding", {
    params: { query: { language: useLanguage() } },
  });
}
