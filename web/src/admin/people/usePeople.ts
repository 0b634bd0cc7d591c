import { keepPreviousData } from "@tanstack/react-query";
import { useDeferredValue } from "react";
import { $api } from "../../api/client";
import { BY_CURSOR } from "../../design";

export interface Filter {
  search: string;
  status: "active" | "no_password" | "left" | "all";
  job_title?: string;
  site?: string;
}

/** Everyone for an admin, and their own people for a manager. */
export function usePeople(filter: Filter, limit = 100) {
  return $api.useInfiniteQuery(
    "get",
    "/api/v1/users",
    { params: { query: { ...filter, limit, search: useDeferredValue(filter.search) } } },
    { ...BY_CURSOR, placeholderData: keepPreviousData },
  );
}

export function useFacets() {
  return (
    $api.useQuery("get", "/api/v1/people/facets").data ?? {
      job_titles: [],
      sites: [],
      departments: [],
    }
  );
}
