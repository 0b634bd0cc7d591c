import { $api, type Schemas } from "../../api/client";
import { Card, Fold, Muted, ProgressBar, QueryView } from "../../design";
import { useFormat } from "../../i18n/format";
import { Records } from "../parts/Records";
import { useDollars } from "../parts/useDollars";
import en from "./locales/en.json";
import { useText } from "./text";

type Day = Schemas["DailyUsage"];

export function Usage() {
  const t = useText();
  const format = useFormat();
  const dollars = useDollars();
  const purpose = (useCase: string) => {
    const work = useCase.replace(/_repair$/, "");
    const name = t(work in en.work ? `work.${work as keyof typeof en.work}` : "work.other");
    return work === useCase ? name : t("usage.repair", { name });
  };
  const figure = (name: "calls" | "failures" | "tokens" | "cost", cell: (row: Day) => string) => ({
    label: t(`usage.${name}`),
    cell,
    isNumeric: true,
  });
  return (
    <Card>
      <h2>{t("usage.title")}</h2>
      <QueryView query={$api.useQuery("get", "/api/v1/settings/usage")}>
        {(usage) => (
          <>
            <ProgressBar
              label={t("usage.today")}
              value={usage.tokens_today}
              max={usage.daily_tokens_per_organization}
              valueLabel={t("usage.budget", {
                used: format.number(usage.tokens_today),
                budget: format.number(usage.daily_tokens_per_organization),
              })}
            />
            <Muted>
              {t("usage.summary", {
                cost: dollars(usage),
                budget: format.number(usage.daily_tokens_per_learner),
              })}
            </Muted>
            {usage.days.length > 0 && (
              <Fold title={t("usage.byDay")}>
                <Records
                  label={t("usage.title")}
                  items={usage.days}
                  keyOf={(row) => [row.day, row.use_case, row.model].join()}
                  fields={[
                    { label: t("usage.for"), cell: (row) => purpose(row.use_case) },
                    { label: t("usage.day"), cell: (row) => format.date(row.day) },
                    { label: t("usage.model"), cell: (row) => row.model },
                    figure("calls", (row) => format.number(row.calls)),
                    figure("failures", (row) => format.number(row.failures)),
                    figure("tokens", (row) => format.number(row.tokens_in + row.tokens_out)),
                    figure("cost", (row) => dollars(row)),
                  ]}
                />
              </Fold>
            )}
          </>
        )}
      </QueryView>
    </Card>
  );
}
