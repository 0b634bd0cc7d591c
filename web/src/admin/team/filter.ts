import { useSearchParams } from "react-router";
import type { Schemas } from "../../api/client";
import { STATUSES } from "./standing";

const NAMES = [
  "search",
  "site",
  "job_title",
  "manager_id",
  "course_id",
  "status",
  "as_of",
] as const;

type FilterName = (typeof NAMES)[number];
export type Filter = Partial<Record<Exclude<FilterName, "status"> | "user_id", string>> & {
  status?: Schemas["Cell"]["status"];
};

/** Kept in the address, so that a view survives a reload and can be sent to someone. */
export function useFilter() {
  const [params, setParams] = useSearchParams();
  const chosen = NAMES.filter((name) => params.get(name));
  const filter: Filter = {
    ...Object.fromEntries(chosen.map((name) => [name, params.get(name)])),
    status: STATUSES.find((status) => status === params.get("status")),
  };
  const options = { replace: true, preventScrollReset: true };
  return {
    filter,
    isFiltered: chosen.length > 0,
    clear: () => setParams({}, options),
    set: (name: FilterName, value: string) => {
      // The address itself: `params` lags behind a change that was made a moment ago.
      const next = new URLSearchParams(location.search);
      if (value) next.set(name, value);
      else next.delete(name);
      setParams(next, options);
    },
  };
}
