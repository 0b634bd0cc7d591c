import { useState } from "react";
import { $api, type Schemas } from "../../api/client";

export type Material = Schemas["NodeMaterial"];
export type Fact = Schemas["Fact"];
export type Item = Schemas["ItemRead"];

/** The node that is being reviewed, as the API's paths name it. */
export interface Place {
  course_id: string;
  node_id: string;
}

export const NODE = "/api/v1/courses/{course_id}/schema/nodes/{node_id}";

/** What every row of a topic's review needs. */
export interface Reviewing {
  place: Place;
  material: Material;
  lang: string;
  editable: boolean;
  /** Opens the form for an item, or for a new one. */
  onEdit: (what: Item | Start) => void;
}

/** How a new item begins. */
export type Start = Pick<Item, "item_type"> & { fact_id?: string };

/** Never from the cache: what was kept may predate a regeneration. */
export function useMaterial(path: Place, enabled = true) {
  return $api.useQuery("get", `${NODE}/items`, { params: { path } }, { gcTime: 0, enabled });
}

/**
 * Every item that has been on this screen, as and where it first was. Rows are laid out by these,
 * so that no press moves the next one from under the reviewer's hand.
 */
export function useFirstShown(items: Item[]): Item[] {
  const [shown, setShown] = useState(items);
  const added = items.filter((item) => !shown.some(({ item_id }) => item_id === item.item_id));
  if (added.length > 0) setShown([...shown, ...added]);
  return [...shown, ...added];
}

/** In their order, but with the doubtful ones before the rest. */
export function doubtfulFirst<Each>(all: Each[], isDoubtful: (each: Each) => boolean): Each[] {
  return all.toSorted((one, other) => Number(isDoubtful(other)) - Number(isDoubtful(one)));
}

/** Whether neither the fact nor any question on it has changed since it was last approved. */
export function isKept({ items, kept_fact_ids, kept_item_ids }: Material, { id }: Fact): boolean {
  return (
    kept_fact_ids.includes(id) &&
    items.every(({ fact_id, item_id }) => fact_id !== id || kept_item_ids.includes(item_id))
  );
}
