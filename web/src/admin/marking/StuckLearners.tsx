import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { $api, api, type Schemas } from "../../api/client";
import {
  Banner,
  Button,
  BY_CURSOR,
  Column,
  FormDialog,
  Muted,
  Paged,
  RadioGroup,
  TextArea,
  toast,
} from "../../design";
import { useDraft } from "../../session/useDraft";
import { useText } from "./text";

const ACTIONS = ["reset", "waive"] as const;

/** Draws nothing while nobody is stuck. */
export function StuckLearners() {
  const t = useText();
  const [helped, help] = useState<Schemas["Stuck"]>();
  const stuck = $api.useInfiniteQuery("get", "/api/v1/marking/stuck", {}, BY_CURSOR);
  if (stuck.isPending || stuck.data?.pages[0]?.items.length === 0) return null;
  return (
    <Column gap={3}>
      <Column gap={1}>
        <h2>{t("stuck.title")}</h2>
        <Muted>{t("stuck.body")}</Muted>
      </Column>
      <Paged query={stuck}>
        {(learners) =>
          learners.map((each) => (
            <Banner
              key={each.id}
              role="note"
              tone="warn"
              title={`${each.user_name}: ${each.title}`}
              action={
                <Button size="sm" onPress={() => help(each)}>
                  {t("stuck.action")}
                </Button>
              }
            >
              <p>{`${each.course_title} · ${t("stuck.attempts", { count: each.attempts })}`}</p>
            </Banner>
          ))
        }
      </Paged>
      {helped && <Unstick stuck={helped} onClose={() => help(undefined)} />}
    </Column>
  );
}

function Unstick({ stuck, onClose }: { stuck: Schemas["Stuck"]; onClose: () => void }) {
  const t = useText();
  const { exercise_id, user_id, user_name: name } = stuck;
  const [action, setAction] = useState<(typeof ACTIONS)[number]>("reset");
  const [reason, setReason, discard] = useDraft(`waiver.${exercise_id}.${user_id}`, "");
  const finish = () => (discard(), onClose());
  const write = useMutation({
    mutationFn: () =>
      api.POST(`/api/v1/exercises/{exercise_id}/${action}`, {
        params: { path: { exercise_id } },
        body: { user_id, reason },
      }),
    onSuccess: () => {
      toast(t(`stuck.${action}Done`, { name }));
      finish();
    },
  });
  return (
    <FormDialog
      title={t("stuck.dialog", { name })}
      submitLabel={t(`stuck.${action}`)}
      write={write}
      onSubmit={write.mutate}
      onClose={onClose}
      onCancel={finish}
    >
      <RadioGroup
        label={stuck.title}
        options={ACTIONS.map((value) => ({
          value,
          label: t(`stuck.${value}`),
          description: t(`stuck.${value}Hint`),
        }))}
        value={action}
        onChange={setAction}
      />
      {action === "waive" && (
        <TextArea
          label={t("stuck.reason")}
          isRequired
          maxLength={1000}
          value={reason}
          onChange={setReason}
        />
      )}
    </FormDialog>
  );
}
