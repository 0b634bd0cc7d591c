import { useIsFetching, useMutation } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { queryClient } from "../../api/client";
import { ApiError } from "../../api/errors";
import { useDraft } from "../../session/useDraft";

/** Tells this tab's own changes from those made anywhere else, by the same admin too. */
const TAB = crypto.randomUUID();

/** The version of the draft that a write rests on. */
export type Seen<Input> = number | ((input: Input) => number);

/** A write to a course's draft. Once a refusal has shown what changed, a repeat goes through. */
export function useDraftWrite<Input = void>(
  seen: Seen<Input>,
  write: (query: { seen: number; tab: string }, input: Input) => Promise<unknown>,
  onDone?: () => void,
) {
  const shown = useRef(0);
  return useMutation({
    mutationFn: (input: Input) => {
      const version = typeof seen === "number" ? seen : seen(input);
      return write({ seen: Math.max(version, shown.current), tab: TAB }, input);
    },
    onSuccess: () => onDone?.(),
    onError: (error) => {
      const latest = error instanceof ApiError && error.params.draft_version;
      if (typeof latest === "number") shown.current = latest;
    },
  });
}

/**
 * The version at which a screen had finished loading. It is read again whenever the admin comes
 * back to the tab, and they cannot be taken to have noticed what that changed.
 */
export function useFirstSeen(version: number, screen = ""): () => number {
  const first = useRef<{ screen: string; version: number }>(undefined);
  const fetching = useIsFetching();
  useEffect(() => {
    if (first.current?.screen === screen || queryClient.isFetching() > 0) return;
    first.current = { screen, version };
  }, [screen, version, fetching]);
  return () => (first.current?.screen === screen ? first.current.version : version);
}

/**
 * A form's fields: those typed, over what is saved. A colleague's change to another field so
 * survives, and `seen` is the version at which the typing began.
 */
export function useEdit<Fields extends object>(name: string, saved: Fields, version: number) {
  const [{ typed, seen }, keep, discard] = useDraft(`edit.${name}`, {
    typed: {} as Partial<Fields>,
    seen: version,
  });
  const change = (changes: Partial<Fields>) => keep({ typed: { ...typed, ...changes }, seen });
  return { fields: { ...saved, ...typed }, change, discard, seen };
}
