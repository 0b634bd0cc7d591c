import { focusManager, MutationCache, QueryClient } from "@tanstack/react-query";
import createFetchClient from "openapi-fetch";
import createQueryHooks from "openapi-react-query";
import { fetchPatiently } from "./connection";
import { errorFrom, hasCode, isRefusal } from "./errors";
import type { components, paths } from "./schema";
import { clearTab, tabOwner } from "./tabOwner";

export type Schemas = components["schemas"];

declare module "@tanstack/react-query" {
  interface Register {
    /** With `keepsScreen`, nothing is read again until the screen itself calls `refresh`. */
    mutationMeta: { keepsScreen?: boolean };
  }
}

/** What every query that only reads has at the start of its key, as those of `$api` do. */
const READS = ["get"];

/** The query that holds who is signed in, or null. */
export const SESSION_KEY = [...READS, "session"];

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: (failures, error) => !isRefusal(error) && failures < 2 },
    // Offline, a write fails at once and the form keeps its text, rather than hanging unseen.
    mutations: { networkMode: "always" },
  },
  // These are awaited before a mutation's own callbacks, which so find the screen up to date.
  mutationCache: new MutationCache({
    onSuccess: (_data, _input, _context, { meta }) => (meta?.keepsScreen ? undefined : refresh()),
    onError: (error, _input, _context, { meta }) => {
      if (meta?.keepsScreen) return;
      // A refusal often means that the screen is behind. A write with no reply may have arrived
      // too, but its error must not wait for reads that will fail as well.
      return isRefusal(error) ? refresh() : void refresh();
    },
  }),
});

queryClient.setQueryDefaults(READS, { refetchOnWindowFocus: "always" });
// The library watches only visibility, which stays the same between windows side by side.
focusManager.setEventListener((onReturn) => {
  const listener = () => onReturn();
  const events = ["visibilitychange", "focus"];
  for (const event of events) addEventListener(event, listener);
  return () => events.forEach((event) => removeEventListener(event, listener));
});

/** A single sign-on session goes on once the provider has said that the account is still open. */
async function fetchConfirmed(request: Request): Promise<Response> {
  const response = await fetchPatiently(request);
  if (response.status !== 401) return response;
  if (!hasCode(await errorFrom(response.clone()), "session_unconfirmed")) return response;
  await api.POST("/api/v1/auth/sso/confirm");
  return fetchPatiently(request);
}

/** Typed calls, such as `api.GET(path)`. Anything but success throws an ApiError. */
export const api = createFetchClient<paths>({ baseUrl: location.origin, fetch: fetchConfirmed });

api.use({
  onRequest({ request }) {
    const owner = tabOwner();
    if (owner) request.headers.set("X-SkillNet-User", owner);
  },
  async onResponse({ response }) {
    if (response.ok) return;
    if (response.status === 401) queryClient.setQueryData(SESSION_KEY, null);
    const error = await errorFrom(response);
    if (hasCode(error, "other_person")) clearTab();
    throw error;
  },
});

/** The same calls as hooks: `$api.useQuery("get", path)`, `$api.useMutation("post", path)`. */
export const $api = createQueryHooks(api);

/** The body of a successful call. */
export async function bodyOf<Body>(call: Promise<{ data?: Body }>): Promise<Body> {
  return (await call).data as Body;
}

/**
 * Reads again what is on the screen, and the rest when it is next shown. Every mutation does this
 * by itself, so call it only for a change made elsewhere, such as a worker's.
 */
export function refresh(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: READS });
}
