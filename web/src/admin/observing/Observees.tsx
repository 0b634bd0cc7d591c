import { keepPreviousData } from "@tanstack/react-query";
import { ClipboardCheck } from "lucide-react";
import { useDeferredValue, useState } from "react";
import { Link } from "react-router";
import { Records } from "../parts/Records";
import { $api } from "../../api/client";
import { Badge, BY_CURSOR, EmptyState, LinkButton, Paged, TextField } from "../../design";
import { useText } from "../../observing/text";

const TONES = { unsigned: "info", failed: "warn", ready: "success", learning: "neutral" } as const;

/** The people who have yet to be observed. */
export function Observees() {
  const t = useText();
  const [search, setSearch] = useState("");
  const query = $api.useInfiniteQuery(
    "get",
    "/api/v1/observations/owed",
    { params: { query: { search: useDeferredValue(search), limit: 50 } } },
    { ...BY_CURSOR, placeholderData: keepPreviousData },
  );
  return (
    <>
      <TextField label={t("list.search")} type="search" value={search} onChange={setSearch} />
      <Paged query={query}>
        {(people) =>
          people.length === 0 ? (
            <EmptyState icon={ClipboardCheck} title={t("list.none")}>
              {t("list.noneHint")}
            </EmptyState>
          ) : (
            <Records
              label={t("list.title")}
              items={people.flatMap((who) => who.checklists.map((list) => ({ who, list })))}
              keyOf={({ who, list }) => who.id + list.id}
              fields={[
                {
                  label: t("list.name"),
                  cell: ({ who }) => (
                    <Link to={`/team/people/${who.user_id}`}>{who.user_name}</Link>
                  ),
                },
                { label: t("list.course"), cell: ({ who }) => who.course_title },
                { label: t("list.checklist"), cell: ({ list }) => list.title },
                {
                  label: t("list.status"),
                  cell: ({ who, list: { last } }) => {
                    const unseen = who.ready ? "ready" : "learning";
                    const state = last ? (last.passed ? "unsigned" : "failed") : unseen;
                    return <Badge tone={TONES[state]}>{t(`list.${state}`)}</Badge>;
                  },
                },
              ]}
              actions={({ who, list }) => (
                <LinkButton
                  size="sm"
                  icon={ClipboardCheck}
                  to={`/team/observations/${who.user_id}/${list.id}`}
                >
                  {t(list.last ? "list.again" : "list.observe")}
                </LinkButton>
              )}
            />
          )
        }
      </Paged>
    </>
  );
}
