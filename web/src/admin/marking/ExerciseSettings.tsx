import { Pencil } from "lucide-react";
import { useId, useState } from "react";
import { $api, type Schemas } from "../../api/client";
import {
  Badge,
  Button,
  Card,
  ErrorBanner,
  Fold,
  Muted,
  QueryView,
  Row,
  Switch,
  Table,
} from "../../design";
import { useFormat } from "../../i18n/format";
import { useTypeName } from "../exercises/typeNames";
import { useText } from "./text";
import { SETTINGS, TypeSettingsDialog } from "./TypeSettingsDialog";

/** A section of Settings: rewards, and how each type of exercise is graded. */
export function ExerciseSettings() {
  const t = useText();
  const heading = useId();
  return (
    <Card role="region" aria-labelledby={heading}>
      <h2 id={heading}>{t("settings.title")}</h2>
      <QueryView query={$api.useQuery("get", SETTINGS)}>
        {({ rewards_enabled, types }) => (
          <>
            <RewardSwitch saved={rewards_enabled} />
            <Fold title={t("settings.grading")}>
              <Muted>{t("settings.body")}</Muted>
              <Types types={types} />
            </Fold>
          </>
        )}
      </QueryView>
    </Card>
  );
}

function RewardSwitch({ saved }: { saved: boolean }) {
  const t = useText();
  const save = $api.useMutation("put", "/api/v1/settings/rewards");
  return (
    <>
      <Switch
        description={t("settings.rewardsHint")}
        isSelected={save.isPending ? save.variables.body.enabled : saved}
        onChange={(enabled) => save.mutate({ body: { enabled } })}
      >
        {t("settings.rewards")}
      </Switch>
      <ErrorBanner error={save.error} />
    </>
  );
}

function Types({ types }: { types: Schemas["TypeSettings"][] }) {
  const t = useText();
  const format = useFormat();
  const nameOf = useTypeName();
  const [edited, edit] = useState<Schemas["TypeSettings"]>();
  return (
    <>
      <Table label={t("settings.title")}>
        <thead>
          <tr>
            <th scope="col">{t("settings.type")}</th>
            <th scope="col" data-numeric>
              {t("settings.max_points")}
            </th>
            <th scope="col" data-numeric>
              {t("settings.passMark")}
            </th>
          </tr>
        </thead>
        <tbody>
          {types.map((each) => (
            <tr key={each.type}>
              <td>
                <Row gap={2}>
                  <Button variant="quiet" size="sm" icon={Pencil} onPress={() => edit(each)}>
                    {nameOf(each.type)}
                  </Button>
                  {JSON.stringify(each.settings) !== JSON.stringify(each.defaults) && (
                    <Badge tone="info">{t("settings.changed")}</Badge>
                  )}
                </Row>
              </td>
              <td data-numeric>{format.number(each.settings.max_points)}</td>
              <td data-numeric>{format.percent(each.settings.passing_score / 100)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {edited && (
        <TypeSettingsDialog
          {...edited}
          name={nameOf(edited.type)}
          onClose={() => edit(undefined)}
        />
      )}
    </>
  );
}
