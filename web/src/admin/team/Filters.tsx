import { useEffect, useRef, useState } from "react";
import { $api } from "../../api/client";
import { ErrorBanner, TextField } from "../../design";
import { FilterBar, named } from "../parts/FilterBar";
import { AsOfField } from "./AsOf";
import { useFilter } from "./filter";
import { useText } from "./text";

const TYPING_PAUSE_MS = 300;

export function Filters() {
  const t = useText();
  const { filter, set } = useFilter();
  const facets = $api.useQuery("get", "/api/v1/people/facets");
  const choices = $api.useQuery("get", "/api/v1/compliance/choices");
  const lists = [
    ["course_id", choices.data?.courses.map(({ id, title }) => ({ value: id, label: title }))],
    ["site", facets.data?.sites.map(named)],
    ["job_title", facets.data?.job_titles.map(named)],
    ["manager_id", choices.data?.managers.map((it) => ({ value: it.id, label: it.full_name }))],
  ] as const;
  return (
    <>
      <FilterBar
        search={<Search />}
        lists={lists.map(([name, options]) => ({
          label: t(`filters.${name}`),
          options,
          value: filter[name],
          onChange: (value) => set(name, value),
        }))}
        other={{ field: <AsOfField />, isSet: !!filter.as_of }}
      />
      <ErrorBanner error={facets.error ?? choices.error} />
    </>
  );
}

function Search() {
  const t = useText();
  const { filter, set } = useFilter();
  const [typed, type] = useState(filter.search ?? "");
  const pause = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);
  return (
    <TextField
      label={t("filters.search")}
      type="search"
      value={typed}
      // Left to its timer, the search would cancel a move to another screen.
      onBlur={() => {
        clearTimeout(pause.current);
        if (typed.trim() !== (filter.search ?? "")) set("search", typed.trim());
      }}
      onChange={(text) => {
        type(text);
        clearTimeout(pause.current);
        pause.current = window.setTimeout(() => set("search", text.trim()), TYPING_PAUSE_MS);
      }}
    />
  );
}
