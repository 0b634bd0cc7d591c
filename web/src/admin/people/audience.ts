import { useFormat } from "../../i18n/format";
import { useText } from "./text";

export const KINDS = ["job_titles", "sites", "departments"] as const;
/** Whom a rule or a path reaches. */
export type Audience = Record<(typeof KINDS)[number], string[]>;

export function audienceOf(from: Partial<Audience> = {}): Audience {
  const { job_titles = [], sites = [], departments = [] } = from;
  return { job_titles, sites, departments };
}

export function isDays(typed: string): boolean {
  return /^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= 3650;
}

export function useAudienceName({ job_titles, sites, departments }: Audience): string {
  const t = useText();
  const format = useFormat();
  return [
    format.list(job_titles) || t("rules.anyJob"),
    format.list(departments),
    format.list(sites) || t("rules.anySite"),
  ]
    .filter(Boolean)
    .join(" · ");
}
