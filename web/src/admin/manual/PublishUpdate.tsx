import { ShieldCheck } from "lucide-react";
import { api } from "../../api/client";
import { Button, Card, Checkbox, ErrorBanner, Muted, Row, toast } from "../../design";
import { useDraft } from "../../session/useDraft";
import { GateError } from "../course/Publish";
import { wasPublished } from "../course/schema";
import { useDraftWrite, useFirstSeen } from "../course/seen";
import { CheckList } from "../parts/CheckList";
import { useText } from "./text";
import { peopleFor, placeOf, UPDATE, type UpdateProps } from "./update";

export function PublishUpdate(props: UpdateProps) {
  const { schema, update } = props;
  const { version, errors, lessons } = update;
  const t = useText();
  const [choices, choose] = useDraft<Record<string, boolean>>(`retrain.${update.id}`, {});
  const adaptive = wasPublished(schema);
  const changed = update.nodes.filter(({ fate }) => adaptive && fate === "changed");
  const retrain = changed.filter((it) => choices[it.id] ?? it.retrain).map(({ id }) => id);
  const [again, askAgain] = useDraft(`again.${update.id}`, true);
  const people = peopleFor(update, retrain) + (lessons && again ? lessons.people : 0);
  const publish = useDraftWrite(useFirstSeen(update.draft_version), async (query) => {
    await api.POST(`${UPDATE}/publish`, {
      params: { path: placeOf(props), query },
      body: { retrain_node_ids: retrain, retrain_lessons: again },
    });
    toast(t("publish.done", { version }));
  });
  // A topic without sections has one thing to be decided, not three faults.
  const undecided = adaptive && update.nodes.some(({ fate }) => fate === "gone");
  return (
    <Card role="group" aria-label={t("publish.title")}>
      <h3>{t("publish.title")}</h3>
      {changed.length > 0 && (
        <CheckList label={t("publish.retrain")} description={t("publish.hint")}>
          {changed.map(({ id, title }) => (
            <Checkbox
              key={id}
              description={t("publish.people", { count: peopleFor(update, [id], true) })}
              isSelected={retrain.includes(id)}
              onChange={(on) => choose({ ...choices, [id]: on })}
            >
              {title}
            </Checkbox>
          ))}
        </CheckList>
      )}
      {!adaptive && !!lessons?.touched.length && (
        <Checkbox description={t("lessons.retrainHint")} isSelected={again} onChange={askAgain}>
          {t("lessons.retrain")}
        </Checkbox>
      )}
      {update.cohorts.some(({ in_any_case }) => in_any_case) && <p>{t("publish.newCritical")}</p>}
      <p>
        <strong>{people ? t("publish.total", { count: people }) : t("publish.nobody")}</strong>{" "}
        {t("publish.certificates")}
      </p>
      {undecided ? (
        <Muted>{t("publish.undecided")}</Muted>
      ) : (
        errors.map((error) => <GateError key={error.code} schema={schema} error={error} />)
      )}
      <ErrorBanner error={publish.error} />
      <Row>
        <Button
          variant="primary"
          icon={ShieldCheck}
          isDisabled={errors.length > 0 || schema.archived}
          isPending={publish.isPending}
          onPress={() => publish.mutate()}
        >
          {t("publish.submit", { version })}
        </Button>
      </Row>
    </Card>
  );
}
