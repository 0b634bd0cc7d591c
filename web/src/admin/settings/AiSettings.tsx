import { BookOpenText } from "lucide-react";
import { $api, type Schemas } from "../../api/client";
import { Banner, Card, ErrorBanner, Grid, QueryView, Select, toast } from "../../design";
import { useText } from "./text";
import { Usage } from "./Usage";

const PATH = "/api/v1/settings/models";
const PURPOSES = {
  llm_model: "generation",
  llm_runtime_fast_model: "runtime_fast",
  llm_runtime_heavy_model: "runtime_heavy",
} as const;

export function AiSettings() {
  const t = useText();
  return (
    <>
      <Card>
        <h2>{t("models.title")}</h2>
        <QueryView query={$api.useQuery("get", PATH)}>
          {(options) => <Models {...options} />}
        </QueryView>
      </Card>
      <Usage />
    </>
  );
}

function Models({ allowed, choices, in_use }: Schemas["ModelOptions"]) {
  const t = useText();
  const choose = $api.useMutation("put", PATH, {
    onSuccess: () => {
      toast(t("models.saved"));
    },
  });
  if (allowed.length === 0) {
    return (
      <Banner role="note" icon={BookOpenText} title={t("models.none")}>
        {t("models.noneBody")}
      </Banner>
    );
  }
  const fields = Object.keys(PURPOSES) as (keyof typeof PURPOSES)[];
  return (
    <>
      <Grid>
        {fields.map((field) => (
          <Select
            key={field}
            label={t(`models.${field}`)}
            description={t("models.inUse", { model: in_use[PURPOSES[field]] ?? t("models.none") })}
            options={[
              { value: "", label: t("models.default") },
              ...allowed.map((model) => ({ value: model, label: model })),
            ]}
            value={choices[field] ?? ""}
            onChange={(model) => choose.mutate({ body: { ...choices, [field]: model || null } })}
          />
        ))}
      </Grid>
      <ErrorBanner error={choose.error} />
    </>
  );
}
