import { useState } from "react";
import { api } from "../../api/client";
import { useDraftWrite } from "../course/seen";
import { type Item, NODE, type Reviewing } from "./material";

type Query = { seen: number; tab: string };

/**
 * A change made in one press, which can be undone. The undo rests on the version at which the
 * press was made, so it never overwrites what a colleague has done since.
 */
export function usePress<Was, Input = void>(
  version: number,
  now: Was,
  change: (query: Query, input: Input) => Promise<unknown>,
  putBack: (query: Query, was: Was) => Promise<unknown>,
) {
  const [before, remember] = useState<{ was: Was; seen: number }>();
  const write = useDraftWrite(version, async (query, input: Input) => {
    await change(query, input);
    remember({ was: now, seen: query.seen });
  });
  const undoing = useDraftWrite(
    before?.seen ?? version,
    (query, was: Was) => putBack(query, was),
    () => remember(undefined),
  );
  const isPending = write.isPending || undoing.isPending;
  return {
    isPending,
    press: (input: Input) => {
      undoing.reset();
      if (!isPending) write.mutate(input);
    },
    /** What the last press changed, until that is undone. */
    was: before?.was,
    undo: () => before && !isPending && undoing.mutate(before.was),
    error: undoing.error ?? write.error,
  };
}

/** The same for items, which come back under their ids and with their flags. */
export function useItemPress<Input = void>(
  { place, material }: Reviewing,
  now: Item[],
  change: (query: Query, input: Input) => Promise<unknown>,
) {
  return usePress(material.draft_version, now, change, (query, items) =>
    api.POST(`${NODE}/restore-items`, { params: { path: place, query }, body: { items } }),
  );
}
