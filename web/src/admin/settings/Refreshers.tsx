import { $api } from "../../api/client";
import { Card, ErrorBanner, QueryView, Switch } from "../../design";
import { useText } from "./text";

const PATH = "/api/v1/settings/refreshers";

export function Refreshers() {
  const t = useText();
  const save = $api.useMutation("put", PATH);
  return (
    <Card>
      <h2>{t("refreshers.title")}</h2>
      <QueryView query={$api.useQuery("get", PATH)}>
        {(saved) => (
          <Switch
            description={t("refreshers.hint")}
            isSelected={(save.isPending ? save.variables.body : saved).enabled}
            onChange={(enabled) => save.mutate({ body: { enabled } })}
          >
            {t("refreshers.switch")}
          </Switch>
        )}
      </QueryView>
      <ErrorBanner error={save.error} />
    </Card>
  );
}
