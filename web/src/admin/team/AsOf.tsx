import { History } from "lucide-react";
import { useState } from "react";
import type { Schemas } from "../../api/client";
import { Banner, TextField } from "../../design";
import { useFormat } from "../../i18n/format";
import { useFilter } from "./filter";
import { useText } from "./text";

/** While its year is being typed, a date field holds days such as 0020-03-03. */
export const isWholeDay = (text: string) => /^(19|20)\d\d-/.test(text);

export function AsOfField() {
  const t = useText();
  const { filter, set } = useFilter();
  const [typed, type] = useState(filter.as_of ?? "");
  return (
    <TextField
      label={t("asOf.label")}
      type="date"
      value={typed}
      onChange={(day) => {
        type(day);
        if (!day || isWholeDay(day)) set("as_of", day);
      }}
    />
  );
}

export function AsOfNote({
  matrix,
}: {
  matrix: Omit<Schemas["Totals"], "overall" | "by_course" | "by_site">;
}) {
  const t = useText();
  const format = useFormat();
  const { as_of, today, history_since, before_history } = matrix;
  if (as_of === today) return null;
  const title = t(as_of < today ? "asOf.past" : "asOf.future", { date: format.date(as_of) });
  return (
    <Banner tone={before_history ? "warn" : "info"} icon={History} title={title}>
      {before_history && t("asOf.beforeHistory", { date: format.date(history_since) })}
    </Banner>
  );
}
