import { $api } from "../../api/client";

/** The courses on which training can be recorded, as the options of a list. */
export function useRecordable() {
  const query = { archived: false, limit: 500 };
  const { data, error } = $api.useQuery("get", "/api/v1/courses", { params: { query } });
  const options = (data?.items ?? []).map(({ id, title }) => ({ value: id, label: title }));
  return { options: options.sort((a, b) => a.label.localeCompare(b.label)), error };
}
