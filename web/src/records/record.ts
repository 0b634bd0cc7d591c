import { $api, type Schemas } from "../api/client";
import { BY_CURSOR } from "../design";

export type TrainingRecord = Schemas["TrainingRecord"];

export function paramsOf({ id }: TrainingRecord) {
  return { path: { record_id: id } };
}

export function useRecords(query: { user_id?: string; course_id?: string }) {
  return $api.useInfiniteQuery("get", "/api/v1/records", { params: { query } }, BY_CURSOR);
}
