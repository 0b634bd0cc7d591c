import { $api, api, type Schemas } from "../../api/client";
import { paramsOf, type Schema, tabPath } from "../course/schema";
import { useDraftWrite } from "../course/seen";

export type Rule = Schemas["RuleRead"];
export type State = Rule["state"];

export const STATES: readonly State[] = ["tested", "taught", "left_out", "uncovered"];

export function useAccount(schema: Schema) {
  return $api.useQuery(
    "get",
    "/api/v1/courses/{course_id}/schema/rule-counts",
    { params: paramsOf(schema) },
    { refetchInterval: ({ state: { data } }) => (data?.preparing ? 3000 : false) },
  );
}

export function rulesPath(schema: Schema, state?: State, nodeId?: string): string {
  return tabPath(schema, "rules", nodeId) + (state ? `?show=${state}` : "");
}

/** Given no ids, every rule that is in no topic. */
export function useTeach(schema: Schema) {
  return useDraftWrite(schema.draft_version, (query, rule_ids: string[] | null) =>
    api.POST("/api/v1/courses/{course_id}/schema/rules/teach", {
      params: { ...paramsOf(schema), query },
      body: { rule_ids },
    }),
  );
}
