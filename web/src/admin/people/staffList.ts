import { api, bodyOf, type Schemas } from "../../api/client";
import { sheetBody } from "../parts/sheet";
import type { Sheet } from "./ImportPage";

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
export interface Upload extends Sheet {
  /** By heading. */
  meanings?: Record<string, Meaning>;
  same_person?: number[];
  new_person?: number[];
  all_same?: boolean;
  absent?: "keep" | "sites" | "all";
  absent_seen?: number;
}

export async function sendList({ file, meanings = {}, ...answers }: Upload, dry_run: boolean) {
  const column = Object.entries(meanings).map(([heading, meaning]) => `${meaning}:${heading}`);
  return bodyOf(
    api.POST("/api/v1/people/import", {
      params: { query: { ...answers, column, dry_run } },
      ...sheetBody(file),
    }),
  );
}
