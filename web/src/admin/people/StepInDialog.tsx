import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { $api, api, type Schemas } from "../../api/client";
import { ErrorBanner, FormDialog, RadioGroup, Select, TextArea, toast } from "../../design";
import { useDraft } from "../../session/useDraft";
import { useText } from "./text";

const ACTIONS = ["reopen", "waive"] as const;

interface Props {
  enrollment: Pick<Schemas["Enrollment"], "course_id" | "user_id" | "user_name">;
  /** The topic on which they asked for help. */
  nodeId?: string;
  /** A fixed course has no check to reopen. */
  fixed?: boolean;
  onClose: () => void;
}

/** Lists what the course asks, never the learner's progress on it: that is theirs. */
export function StepInDialog({ enrollment, nodeId, fixed, onClose }: Props) {
  const { course_id, user_id, user_name } = enrollment;
  const t = useText();
  const asked = $api.useQuery("get", "/api/v1/courses/{course_id}/requirements", {
    params: { path: { course_id } },
  });
  const subjects = asked.data?.items ?? [];
  const [picked, pick] = useState(nodeId);
  const [chosen, setAction] = useState<(typeof ACTIONS)[number]>("reopen");
  const [reason, setReason, discard] = useDraft(`waiver.${course_id}.${user_id}`, "");
  const subject_id = picked ?? subjects[0]?.subject_id ?? "";
  // Only a topic has a check to reopen.
  const onlyWaived =
    fixed || subjects.some((it) => it.subject_id === subject_id && it.kind === "observation");
  const action = onlyWaived ? "waive" : chosen;
  const finish = () => (discard(), onClose());
  const write = useMutation({
    mutationFn: async () => {
      await (action === "reopen"
        ? api.POST("/api/v1/nodes/{node_id}/reopen", {
            params: { path: { node_id: subject_id } },
            body: { user_id },
          })
        : api.POST("/api/v1/courses/{course_id}/requirements/{subject_id}/waive", {
            params: { path: { course_id, subject_id } },
            body: { user_id, reason },
          }));
    },
    onSuccess: () => {
      toast(t(`stepIn.${action}Done`));
      finish();
    },
  });
  return (
    <FormDialog
      title={t("stepIn.title", { name: user_name })}
      submitLabel={t(`stepIn.${action}`)}
      canSubmit={subject_id !== ""}
      write={write}
      onSubmit={write.mutate}
      onClose={onClose}
      onCancel={finish}
    >
      <Select
        label={t(fixed ? "stepIn.part" : "stepIn.topic")}
        options={subjects.map(({ kind, subject_id, title }) => ({
          value: subject_id,
          label: kind === "exercise" ? t("stepIn.exercise", { title }) : title,
        }))}
        value={subject_id}
        onChange={pick}
      />
      <ErrorBanner error={asked.error} />
      <RadioGroup
        label={t("stepIn.what")}
        options={ACTIONS.filter((value) => !onlyWaived || value === "waive").map((value) => ({
          value,
          label: t(`stepIn.${value}`),
          description: t(`stepIn.${value}Hint`),
        }))}
        value={action}
        onChange={setAction}
      />
      {action === "waive" && (
        <TextArea
          label={t("stepIn.reason")}
          isRequired
          maxLength={1000}
          value={reason}
          onChange={setReason}
        />
      )}
    </FormDialog>
  );
}
