import { useMutation } from "@tanstack/react-query";
import { ArrowUp, X } from "lucide-react";
import { useState } from "react";
import { $api, api, bodyOf, type Schemas } from "../../api/client";
import {
  Banner,
  Checkbox,
  ErrorBanner,
  FormDialog,
  IconButton,
  Row,
  Select,
  TextField,
  toast,
} from "../../design";
import { useDraft } from "../../session/useDraft";
import { audienceOf, isDays } from "./audience";
import { AudienceFields } from "./AudienceFields";
import styles from "./people.module.css";
import { useText } from "./text";

const DAYS_APART = 14;

interface Step {
  course_id: string;
  course_title: string;
  days: string;
}

/** Adds a path, or edits one. */
export function PathDialog(props: { path?: Schemas["TrainingPath"]; onClose: () => void }) {
  const { path, onClose } = props;
  const t = useText();
  const [draft, setDraft, discard] = useDraft(`path-${path?.id ?? "new"}`, {
    title: path?.title ?? "",
    audience: audienceOf(path),
    steps: (path?.steps ?? []).map((step): Step => ({ ...step, days: String(step.due_days) })),
  });
  const { title, audience, steps } = draft;
  const [withdraw, setWithdraw] = useState(false);
  const reach = $api.useQuery("post", "/api/v1/paths/preview", { body: audience });
  const finish = () => {
    discard();
    onClose();
  };
  const write = useMutation({
    mutationFn: () => {
      const listed = steps.map(({ course_id, days }) => ({ course_id, due_days: Number(days) }));
      const body = { ...audience, title, steps: listed };
      if (!path) return bodyOf(api.POST("/api/v1/paths", { body }));
      const params = { path: { path_id: path.id }, query: { withdraw } };
      return bodyOf(api.PUT("/api/v1/paths/{path_id}", { params, body }));
    },
    onSuccess: ({ job_id }) => {
      toast(t(job_id ? "paths.queued" : "paths.saved"));
      finish();
    },
  });
  return (
    <FormDialog
      wide
      title={path ? t("paths.edit", { title: path.title }) : t("paths.add")}
      canSubmit={reach.isSuccess && steps.length > 0 && steps.every(({ days }) => isDays(days))}
      write={write}
      onSubmit={() => write.mutate()}
      onClose={onClose}
      onCancel={finish}
    >
      <TextField
        label={t("name")}
        isRequired
        maxLength={200}
        value={title}
        onChange={(title) => setDraft({ ...draft, title })}
      />
      <Steps steps={steps} onChange={(steps) => setDraft({ ...draft, steps })} />
      <AudienceFields
        audience={audience}
        saved={path}
        onChange={(audience) => setDraft({ ...draft, audience })}
      />
      <ErrorBanner error={reach.error} />
      <Banner title={reach.data && t("rules.matches", { count: reach.data.people })}>
        {t(path ? "paths.redates" : "paths.keepsDates")}
      </Banner>
      {path && (
        <Checkbox
          isSelected={withdraw}
          onChange={setWithdraw}
          description={t("rules.withdrawHint")}
        >
          {t("paths.withdrawDropped")}
        </Checkbox>
      )}
    </FormDialog>
  );
}

function Steps({ steps, onChange }: { steps: Step[]; onChange: (steps: Step[]) => void }) {
  const t = useText();
  const courses = $api.useQuery("get", "/api/v1/courses", {
    params: { query: { archived: false, limit: 500 } },
  });
  const offered = (courses.data?.items ?? [])
    .filter(({ id }) => !steps.some(({ course_id }) => course_id === id))
    .map(({ id, title }) => ({ value: id, label: title }));
  const add = (course_id: string) => {
    const course_title = offered.find(({ value }) => value === course_id)?.label ?? "";
    const days = String((Number(steps.at(-1)?.days) || 0) + DAYS_APART);
    onChange([...steps, { course_id, course_title, days }]);
  };
  // The courses change places and the days stay, so the deadlines remain in order.
  const raise = (step: Step, above: Step) =>
    onChange(
      steps.map((it) => ({ ...(it === step ? above : it === above ? step : it), days: it.days })),
    );
  return (
    <>
      {steps.map((step, index) => {
        const above = steps[index - 1];
        const title = step.course_title;
        return (
          <div key={step.course_id} className={styles.step}>
            <TextField
              label={t("paths.days", { step: index + 1, title })}
              inputMode="numeric"
              error={isDays(step.days) ? undefined : t("rules.badDays")}
              value={step.days}
              onChange={(days) => onChange(steps.map((it) => (it === step ? { ...it, days } : it)))}
            />
            <Row gap={1}>
              <IconButton
                icon={ArrowUp}
                label={t("paths.earlier", { title })}
                isDisabled={!above}
                onPress={() => above && raise(step, above)}
              />
              <IconButton
                icon={X}
                label={t("paths.drop", { title })}
                onPress={() => onChange(steps.filter((it) => it !== step))}
              />
            </Row>
          </div>
        );
      })}
      <ErrorBanner error={courses.error} />
      <Select
        label={t("paths.addCourse")}
        description={t("paths.daysHint")}
        options={[{ value: "", label: t("paths.choose") }, ...offered]}
        value=""
        onChange={add}
      />
    </>
  );
}
