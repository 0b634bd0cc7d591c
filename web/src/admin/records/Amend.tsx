import { Ban, PenLine } from "lucide-react";
import { useState } from "react";
import { $api } from "../../api/client";
import { Button, FormDialog, TextArea, toast } from "../../design";
import { paramsOf, type TrainingRecord } from "../../records/record";
import { useDraft } from "../../session/useDraft";
import { bodyFrom, type Particulars, ParticularsFields, useAttach } from "./ParticularsFields";
import { useText } from "./text";

type Way = "correct" | "void";

/** The two ways of mending a record. Each takes a reason. */
export function Amend({ record }: { record: TrainingRecord }) {
  const t = useText();
  const [way, choose] = useState<Way>();
  return (
    <>
      <Button size="sm" icon={PenLine} onPress={() => choose("correct")}>
        {t("correct.action")}
      </Button>
      <Button size="sm" variant="quiet" icon={Ban} onPress={() => choose("void")}>
        {t("void.action")}
      </Button>
      {way && <AmendDialog record={record} way={way} onClose={() => choose(undefined)} />}
    </>
  );
}

function AmendDialog(props: { record: TrainingRecord; way: Way; onClose: () => void }) {
  const { record, way, onClose } = props;
  const t = useText();
  const { attachment_id: id, filename } = record;
  const [draft, setDraft, discard] = useDraft<Particulars & { reason: string }>(
    `record.${record.id}.${record.corrections.length}`,
    {
      completed_on: record.completed_on,
      expires_on: record.expires_on ?? "",
      provider: record.provider ?? "",
      attachment: id && filename ? { id, filename } : null,
      reason: "",
    },
  );
  const { reason } = draft;
  const change = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const attach = useAttach((attachment) => change({ attachment }));
  const finish = () => (discard(), onClose());
  const onSuccess = () => (toast(t(`${way}.done`)), finish());
  const correct = $api.useMutation("post", "/api/v1/records/{record_id}/correct", { onSuccess });
  const cancel = $api.useMutation("post", "/api/v1/records/{record_id}/void", { onSuccess });
  const params = paramsOf(record);
  return (
    <FormDialog
      title={t(`${way}.title`)}
      submitLabel={t(`${way}.submit`)}
      canSubmit={!attach.isPending}
      write={way === "void" ? cancel : correct}
      onSubmit={() =>
        way === "void"
          ? cancel.mutate({ params, body: { reason } })
          : correct.mutate({ params, body: { reason, ...bodyFrom(draft) } })
      }
      onClose={onClose}
      onCancel={finish}
    >
      <p>{t(`${way}.body`, { name: record.user_name, course: record.course_title })}</p>
      {way === "correct" && <ParticularsFields value={draft} attach={attach} onChange={change} />}
      <TextArea
        label={t("reason")}
        isRequired
        maxLength={1000}
        value={reason}
        onChange={(reason) => change({ reason })}
      />
    </FormDialog>
  );
}
