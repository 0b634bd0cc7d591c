import { api, bodyOf, type Schemas } from "../../api/client";
import { ApiError } from "../../api/errors";

const MOST_MEGABYTES = 4;

export const COLUMNS = [
  "employee_number",
  "email",
  "full_name",
  "name",
  "given_name",
  "middle_name",
  "surname",
  "second_surname",
  "job_title",
  "site",
  "department",
  "manager",
  "language",
  "hire_date",
  "leaving_date",
  "active",
] as const;
export type Meaning = (typeof COLUMNS)[number] | "ignore";
export type Report = Schemas["ImportReport"];

/** A file, and what the admin has said about it. */
export interface Upload {
  file: File;
  date_order?: "dmy" | "mdy";
  /** By heading. */
  meanings?: Record<string, Meaning>;
  same_person?: number[];
  new_person?: number[];
  all_same?: boolean;
  absent?: "keep" | "sites" | "all";
  absent_seen?: number;
}

export async function sendList({ file, meanings = {}, ...answers }: Upload, dry_run: boolean) {
  // The gateway would refuse a larger one without saying why.
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new ApiError(413, "list_too_large", "", { limit: MOST_MEGABYTES });
  }
  const column = Object.entries(meanings).map(([heading, meaning]) => `${meaning}:${heading}`);
  return bodyOf(
    api.POST("/api/v1/people/import", {
      params: { query: { ...answers, column, dry_run } },
      headers: { "Content-Type": "application/octet-stream" },
      body: file.name,
      bodySerializer: () => file,
    }),
  );
}
