import { api } from "../../api/client";
import { FormDialog, Muted, TextArea } from "../../design";
import { useDraft } from "../../session/useDraft";
import { paramsOf, type Schema } from "../course/schema";
import { useDraftWrite } from "../course/seen";
import type { Rule } from "./account";
import styles from "./rules.module.css";
import { useText } from "./text";

interface Props {
  schema: Schema;
  /** The rules, or else how many are in no topic, for all of those. */
  rules: Rule[] | number;
  onClose: () => void;
}

export function LeaveOut({ schema, rules, onClose }: Props) {
  const t = useText();
  const some = typeof rules === "number" ? null : rules;
  const [reason, setReason, discard] = useDraft(`leave-out.${schema.course_id}`, "");
  const finish = () => (discard(), onClose());
  const write = useDraftWrite(
    schema.draft_version,
    (query) =>
      api.POST("/api/v1/courses/{course_id}/schema/rules/leave-out", {
        params: { ...paramsOf(schema), query },
        body: { reason, rule_ids: some && some.map(({ id }) => id) },
      }),
    finish,
  );
  return (
    <FormDialog
      title={t("leaving.title", { count: typeof rules === "number" ? rules : rules.length })}
      submitLabel={t("leaveOut")}
      canSubmit={reason.trim() !== ""}
      write={write}
      onSubmit={() => write.mutate()}
      onClose={onClose}
      onCancel={finish}
    >
      {some?.length === 1 && (
        <p className={styles.words} lang={schema.language}>
          {some[0]?.text}
        </p>
      )}
      {some?.some(({ node_id }) => node_id) && <Muted>{t("leaving.fromTopic")}</Muted>}
      <TextArea
        label={t("leaving.reason")}
        description={t("leaving.hint")}
        isRequired
        maxLength={1000}
        value={reason}
        onChange={setReason}
      />
    </FormDialog>
  );
}
