import { keepPreviousData } from "@tanstack/react-query";
import { BellRing, SearchX, Users } from "lucide-react";
import { useState } from "react";
import { $api } from "../../api/client";
import { Button, BY_CURSOR, Confirm, EmptyState, LinkButton, Paged, Row } from "../../design";
import { useIsReadOnly } from "../../session";
import { AsOfNote } from "./AsOf";
import { ExportButton } from "./ExportButton";
import { type Filter, useFilter } from "./filter";
import { Filters } from "./Filters";
import { Matrix } from "./Matrix";
import { useText } from "./text";
import { Totals } from "./Totals";
import { useNudge } from "./useNudge";

const PEOPLE_A_PAGE = 50;

export function Compliance() {
  const t = useText();
  const { filter, isFiltered, clear } = useFilter();
  // Clearing also starts the search field afresh.
  const [clearings, setClearings] = useState(0);
  const matrix = $api.useInfiniteQuery(
    "get",
    "/api/v1/compliance/matrix",
    { params: { query: { ...filter, limit: PEOPLE_A_PAGE } } },
    { ...BY_CURSOR, placeholderData: keepPreviousData },
  );
  const totals = $api.useQuery(
    "get",
    "/api/v1/compliance/totals",
    { params: { query: { ...filter, status: undefined } } },
    { placeholderData: keepPreviousData },
  );
  const first = matrix.data?.pages[0];
  const courses = first?.courses ?? [];
  if (first && !isFiltered && !matrix.isPlaceholderData) {
    if (courses.length === 0 || first.items.length === 0) return <NothingYet />;
  }
  return (
    <>
      {first && <AsOfNote matrix={first} />}
      <Totals query={totals} />
      <Filters key={clearings} />
      <Row gap={2}>
        <NudgeButton filter={filter} isDisabled={!first?.items.length || !!filter.as_of} />
        <ExportButton filter={filter} />
        {isFiltered && (
          <Button
            variant="quiet"
            size="sm"
            onPress={() => {
              clear();
              setClearings(clearings + 1);
            }}
          >
            {t("filters.clear")}
          </Button>
        )}
      </Row>
      <Paged query={matrix}>
        {(people) =>
          people.length === 0 ? (
            <EmptyState icon={SearchX} title={t("nobody")} />
          ) : (
            <Matrix people={people} courses={courses} counts={totals.data?.by_course} />
          )
        }
      </Paged>
    </>
  );
}

function NothingYet() {
  const isReadOnly = useIsReadOnly();
  const t = useText();
  return (
    <EmptyState
      icon={Users}
      title={t("empty.title")}
      action={!isReadOnly && <LinkButton to="/team/enrollments">{t("empty.action")}</LinkButton>}
    >
      {t("empty.body")}
    </EmptyState>
  );
}

function NudgeButton({ filter, isDisabled }: { filter: Filter; isDisabled: boolean }) {
  const t = useText();
  const [confirming, confirm] = useState(false);
  const nudge = useNudge(() => confirm(false));
  if (useIsReadOnly()) return null;
  return (
    <>
      <Button size="sm" icon={BellRing} isDisabled={isDisabled} onPress={() => confirm(true)}>
        {t("nudge.all")}
      </Button>
      <Confirm
        isOpen={confirming}
        title={t("nudge.title")}
        confirmLabel={t("nudge.confirm")}
        isPending={nudge.isPending}
        error={nudge.error}
        onConfirm={() => nudge.mutate({ body: filter })}
        onClose={() => confirm(false)}
      >
        <p>{t("nudge.body")}</p>
      </Confirm>
    </>
  );
}
