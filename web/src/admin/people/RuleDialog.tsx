import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { $api, api, type Schemas } from "../../api/client";
import {
  Banner,
  Checkbox,
  ErrorBanner,
  FormDialog,
  RadioGroup,
  TextField,
  toast,
} from "../../design";
import { useDraft } from "../../session/useDraft";
import { type Audience, audienceOf, isDays } from "./audience";
import { AudienceFields } from "./AudienceFields";
import { useText } from "./text";

export const RULES = "/api/v1/courses/{course_id}/assignment-rules";
const DUE = ["days", "date", "none"] as const;

interface Draft extends Audience {
  due: (typeof DUE)[number];
  days: string;
  date: string;
}
const EMPTY: Draft = { ...audienceOf(), due: "days", days: "30", date: "" };

function draftOf(rule: Schemas["Rule"]): Draft {
  const { due_days, due_on } = rule;
  const due = due_on ? "date" : due_days ? "days" : "none";
  return { ...audienceOf(rule), due, days: String(due_days ?? EMPTY.days), date: due_on ?? "" };
}

interface Props {
  courseId: string;
  /** The one to edit. Without it, a rule is added. */
  rule?: Schemas["Rule"];
  onClose: () => void;
}

export function RuleDialog({ courseId, rule, onClose }: Props) {
  const t = useText();
  const [draft, setDraft, discard] = useDraft(
    `rule-${rule?.id ?? courseId}`,
    rule ? draftOf(rule) : EMPTY,
  );
  const [withdraw, setWithdraw] = useState(false);
  const params = { path: { course_id: courseId } };
  const audience = audienceOf(draft);
  const reach = $api.useQuery("post", `${RULES}/preview`, { params, body: audience });
  const finish = () => {
    discard();
    onClose();
  };
  const write = useMutation({
    mutationFn: async (body: Schemas["NewRule"]) => {
      if (!rule) return api.POST(RULES, { params, body });
      const path = { ...params.path, rule_id: rule.id };
      return api.PUT(`${RULES}/{rule_id}`, { params: { path, query: { withdraw } }, body });
    },
    onSuccess: ({ data }) => {
      toast(rule ? t("rules.saved") : t("assign.done", { count: data?.enrolled ?? 0 }));
      finish();
    },
  });
  const due_days = draft.due === "days" ? Number(draft.days) : null;
  const due_on = draft.due === "date" ? draft.date : null;
  const badDays = due_days !== null && !isDays(draft.days);
  return (
    <FormDialog
      wide
      title={t(rule ? "rules.edit" : "rules.add")}
      canSubmit={reach.isSuccess && !badDays}
      write={write}
      onSubmit={() => write.mutate({ ...audience, due_days, due_on })}
      onClose={onClose}
      onCancel={finish}
    >
      <AudienceFields
        audience={audience}
        saved={rule}
        onChange={(chosen) => setDraft({ ...draft, ...chosen })}
      />
      <ErrorBanner error={reach.error} />
      <Banner title={reach.data && t("rules.matches", { count: reach.data.people })}>
        {reach.data?.names.slice(0, 5).join(", ")}
        {(reach.data?.people ?? 0) > 5 && "…"}
        {rule && <p>{t("rules.redates")}</p>}
        {!rule && !!reach.data?.already_enrolled && (
          <p>{t("rules.already", { total: reach.data.already_enrolled })}</p>
        )}
        {!!reach.data?.withdrawn && <p>{t("rules.passedOver", { total: reach.data.withdrawn })}</p>}
      </Banner>
      <RadioGroup
        label={t("team.due")}
        options={DUE.map((value) => ({ value, label: t(`rules.${value}`) }))}
        value={draft.due}
        onChange={(due) => setDraft({ ...draft, due })}
      />
      {draft.due === "days" && (
        <TextField
          label={t("rules.howMany")}
          inputMode="numeric"
          error={badDays ? t("rules.badDays") : undefined}
          value={draft.days}
          onChange={(days) => setDraft({ ...draft, days })}
        />
      )}
      {draft.due === "date" && (
        <TextField
          label={t("rules.when")}
          type="date"
          isRequired
          value={draft.date}
          onChange={(date) => setDraft({ ...draft, date })}
        />
      )}
      {rule && (
        <Checkbox
          isSelected={withdraw}
          onChange={setWithdraw}
          description={t("rules.withdrawHint")}
        >
          {t("rules.withdrawUnmatched")}
        </Checkbox>
      )}
    </FormDialog>
  );
}
