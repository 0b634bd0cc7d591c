import { onlineManager } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import { ApiError, errorFrom, hasCode } from "./errors";
import { createStore } from "./store";

const PATIENCE_SECONDS = 90;

/** Why a request is waiting. A database that is failing over counts as busy. */
type Delay = "waking" | "busy";
export type Connection = "online" | "offline" | Delay;

const waiting = createStore<{ request: Request; delay: Delay }[]>([]);

/** Sends a request, and sends it again for as long as the server asks for a little patience. */
export async function fetchPatiently(request: Request): Promise<Response> {
  let response = await send(request);
  let waited = 0;
  if (!retryAfter(response)) return response;
  const note = (delay?: Delay) =>
    waiting.update((all) => [
      ...all.filter((each) => each.request !== request),
      ...(delay ? [{ request, delay }] : []),
    ]);
  try {
    while (retryAfter(response) && waited + retryAfter(response) <= PATIENCE_SECONDS) {
      const seconds = retryAfter(response);
      note(hasCode(await errorFrom(response), "database_waking") ? "waking" : "busy");
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
      waited += seconds;
      response = await send(request);
    }
    return response;
  } finally {
    note();
  }
}

function retryAfter(response: Response): number {
  const header = response.headers.get("Retry-After");
  return response.status === 503 && header ? Math.max(Number(header) || 1, 1) : 0;
}

async function send(request: Request): Promise<Response> {
  try {
    return await globalThis.fetch(request.clone());
  } catch (error) {
    throw request.signal.aborted ? error : new ApiError(0, "no_connection");
  }
}

const watchOnline = (listener: () => void) => onlineManager.subscribe(listener);

export function useConnection(): Connection {
  const online = useSyncExternalStore(watchOnline, () => onlineManager.isOnline());
  const delay = waiting.useValue().at(-1)?.delay;
  if (!online) return "offline";
  return delay ?? "online";
}
