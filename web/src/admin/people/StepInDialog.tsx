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
  onClose: () => void;
}

/** Lists the course's topics, never the learner's progress on them: that is theirs. */
export function StepInDialog({ enrollment, nodeId, onClose }: Props) {
  const { course_id, user_id, user_name } = enrollment;
  const t = useText();
  const outline = $api.useQuery("get", "/api/v1/courses/{course_id}/outline", {
    params: { path: { course_id } },
  });
  const nodes = outline.data?.items ?? [];
  const [picked, pick] = useState(nodeId);
  const [action, setAction] = useState<(typeof ACTIONS)[number]>("reopen");
  const [reason, setReason, discard] = useDraft(`waiver.${course_id}.${user_id}`, "");
  const node_id = picked ?? nodes[0]?.id ?? "";
  const finish = () => (discard(), onClose());
  const write = useMutation({
    mutationFn: () =>
      api.POST(`/api/v1/nodes/{node_id}/${action}`, {
        params: { path: { node_id } },
        body: { user_id, reason },
      }),
    onSuccess: () => {
      toast(t(`stepIn.${action}Done`));
      finish();
    },
  });
  return (
    <FormDialog
      title={t("stepIn.title", { name: user_name })}
      submitLabel={t(`stepIn.${action}`)}
      canSubmit={node_id !== ""}
      write={write}
      onSubmit={write.mutate}
      onClose={onClose}
      onCancel={finish}
    >
      <Select
        label={t("stepIn.topic")}
        options={nodes.map(({ id, title }) => ({ value: id, label: title }))}
        value={node_id}
        onChange={pick}
      />
      <ErrorBanner error={outline.error} />
      <RadioGroup
        label={t("stepIn.what")}
        options={ACTIONS.map((value) => ({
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
