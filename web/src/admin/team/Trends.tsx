import { useQueries } from "@tanstack/react-query";
import { Users } from "lucide-react";
import { Link } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Card,
  EmptyState,
  ErrorBanner,
  Muted,
  ProgressBar,
  QueryView,
  Skeleton,
} from "../../design";
import { useLocale } from "../../i18n";
import { useFormat } from "../../i18n/format";
import { Chart } from "../../lesson/Chart";
import { Records } from "../parts/Records";
import { useFilter } from "./filter";
import { Filters } from "./Filters";
import { STATUSES } from "./standing";
import { useText } from "./text";

const MONTHS_BACK = [5, 4, 3, 2, 1];
const TOTALS = "/api/v1/compliance/totals";

type Counts = Schemas["Counts"];
const sum = (counts: Counts) => STATUSES.reduce((all, status) => all + counts[status], 0);
/** Rounded down, so that 100 means everyone. */
const percentValid = (counts: Counts) => Math.floor((100 * counts.valid) / sum(counts));

function lastDayOfMonth(today: string, monthsBack: number): string {
  const [year = 0, month = 0] = today.split("-").map(Number);
  return new Date(Date.UTC(year, month - monthsBack, 0)).toISOString().slice(0, 10);
}

/** How the sites compare today, and how the last months went. */
export function Trends() {
  const t = useText();
  const query = { ...useFilter().filter, status: undefined, as_of: undefined };
  const totals = $api.useQuery("get", TOTALS, { params: { query } });
  return (
    <>
      <Filters />
      <QueryView query={totals}>
        {(now) =>
          sum(now.overall) === 0 ? (
            <EmptyState icon={Users} title={t("nobody")} />
          ) : (
            <>
              <Trend now={now} />
              <Sites sites={now.by_site} />
            </>
          )
        }
      </QueryView>
    </>
  );
}

function Trend({ now }: { now: Schemas["Totals"] }) {
  const t = useText();
  const format = useFormat();
  const month = new Intl.DateTimeFormat(useLocale(), { month: "short", timeZone: "UTC" });
  const { filter } = useFilter();
  // Before the history began the gaps are not known, so any share would flatter.
  const days = MONTHS_BACK.map((back) => lastDayOfMonth(now.today, back)).filter(
    (day) => day >= now.history_since,
  );
  const earlier = useQueries({
    queries: days.map((as_of) =>
      $api.queryOptions("get", TOTALS, {
        params: { query: { ...filter, status: undefined, as_of } },
      }),
    ),
  });
  const failure = earlier.find(({ error }) => error)?.error;
  if (failure) return <ErrorBanner error={failure} />;
  if (earlier.some(({ data }) => !data)) return <Skeleton />;
  const points = [...earlier.map(({ data }) => data!), now].filter((it) => sum(it.overall) > 0);
  if (points.length < 2) {
    return <Muted>{t("trend.tooSoon", { date: format.date(now.history_since) })}</Muted>;
  }
  return (
    <Chart
      kind="line"
      title={t("trend.title")}
      labels={points.map((it) =>
        it === now ? t("trend.today") : month.format(new Date(it.as_of)),
      )}
      values={points.map((it) => percentValid(it.overall))}
    />
  );
}

/** The site that is furthest behind comes first. */
function Sites({ sites }: { sites: Schemas["SiteCounts"][] }) {
  const t = useText();
  const format = useFormat();
  const { course_id = "" } = useFilter().filter;
  const ranked = [...sites].sort((a, b) => percentValid(a) - percentValid(b));
  return (
    <>
      <Card>
        <h2>{t("trend.sites")}</h2>
        {ranked.map((it) => (
          <ProgressBar
            key={it.site}
            label={it.site ?? t("trend.noSite")}
            value={percentValid(it)}
            max={100}
          />
        ))}
      </Card>
      <Records
        label={t("trend.counts")}
        items={ranked}
        keyOf={({ site }) => site ?? ""}
        fields={[
          {
            label: t("filters.site"),
            cell: ({ site }) =>
              site ? (
                <Link to={`/team?${new URLSearchParams({ site, course_id })}`}>{site}</Link>
              ) : (
                t("trend.noSite")
              ),
          },
          ...STATUSES.map((status) => ({
            label: t(`status.${status}`),
            isNumeric: true,
            cell: (it: Counts) => format.number(it[status]),
          })),
        ]}
      />
    </>
  );
}
