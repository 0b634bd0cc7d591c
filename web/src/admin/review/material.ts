import type { Schemas } from "../../api/client";

export type Material = Schemas["NodeMaterial"];
export type Fact = Schemas["Fact"];
export type Item = Schemas["ItemRead"];

/** The node that is being reviewed, as the API's paths name it. */
export interface Place {
  course_id: string;
  node_id: string;
}

export const NODE = "/api/v1/courses/{course_id}/schema/nodes/{node_id}";

/** Whether neither the fact nor any question on it has changed since it was last approved. */
export function isKept({ items, kept_fact_ids, kept_item_ids }: Material, { id }: Fact): boolean {
  return (
    kept_fact_ids.includes(id) &&
    items.every(({ fact_id, item_id }) => fact_id !== id || kept_item_ids.includes(item_id))
  );
}
