import { useEffect } from "react";
import { $api, api, refresh, type Schemas } from "../../api/client";
import { beingPrepared, paramsOf, type Schema } from "../course/schema";
import { useDraftWrite } from "../course/seen";

type Update = Schemas["UpdateRead"];
export type Impact = Schemas["NodeImpact"];

export interface UpdateProps {
  schema: Schema;
  update: Update;
}

const MANUAL = "/api/v1/courses/{course_id}/manual-versions";
export const UPDATE = `${MANUAL}/updates/{update_id}` as const;

export function placeOf({ schema, update }: UpdateProps) {
  return { course_id: schema.course_id, update_id: update.id };
}

/** The schema is what polls, so this is read again whenever a worker finishes a topic. */
export function useManual(schema: Schema) {
  const preparing = schema.nodes.filter(beingPrepared).length;
  useEffect(() => void refresh(), [preparing]);
  return $api.useQuery("get", MANUAL, { params: paramsOf(schema) });
}

export function useDecision(
  props: UpdateProps,
  onDone?: () => void,
  seen = props.update.draft_version,
) {
  return useDraftWrite(
    seen,
    (query, { nodeId, ...body }: { nodeId: string } & Partial<Schemas["NodeDecision"]>) =>
      api.PATCH(`${UPDATE}/nodes/{node_id}`, {
        params: { path: { ...placeOf(props), node_id: nodeId }, query },
        body,
      }),
    onDone,
  );
}

/** How many people go back to training if these topics are chosen, each counted once. */
export function peopleFor({ cohorts }: Update, nodeIds: readonly string[], alone = false): number {
  return cohorts
    .filter((it) => (it.in_any_case && !alone) || it.node_ids.some((id) => nodeIds.includes(id)))
    .reduce((sum, { people }) => sum + people, 0);
}
