import { useMutation } from "@tanstack/react-query";
import { useEffect, useId, useRef, useState } from "react";
import {
  Banner,
  Button,
  Checkbox,
  Column,
  DialogActions,
  Muted,
  QueryView,
  Select,
} from "../../design";
import type { Language } from "../../i18n";
import { PictureField } from "../pictures/PicturePicker";
import { formOf } from "./catalogue";
import { type Draft, type EditedExercise, ownPart, writtenFrom } from "./draft";
import styles from "./editor.module.css";
import { FaultList } from "./FaultList";
import { type Fault, Faults, standsAlone } from "./faults";
import { type Controlled, fieldsOf, type TypeName } from "./form";
import { Line, Paragraph } from "./parts/Entries";
import { useText } from "./text";
import { Trial } from "./Trial";
import { usePreview } from "./usePreview";

interface Props extends Controlled<Draft> {
  type: TypeName;
  language: Language;
  onSave: (exercise: EditedExercise) => Promise<unknown>;
  onCancel: () => void;
}

const ATTEMPTS = ["1", "2", "3", "4", "5", "10"];
const LONGEST_TITLE = 200;

function titleFaults(title: string): Fault[] {
  const fault = { field: "title", message: "", params: { max_length: LONGEST_TITLE } };
  if (!title.trim()) return [{ ...fault, code: "blank" }];
  return title.length > LONGEST_TITLE ? [{ ...fault, code: "string_too_long" }] : [];
}

export function ExerciseForm({ type, language, onSave, onCancel, ...props }: Props) {
  const t = useText();
  const id = useId();
  const form = useRef<HTMLDivElement>(null);
  const draft = props.value;
  const field = fieldsOf(props);
  const { Fields } = formOf(type);
  const sketch = { ...writtenFrom(draft, type), language };
  const { query, checkNow } = usePreview(sketch);

  // Empty fields are not faults to someone who has only just begun.
  const [refusals, setRefusals] = useState(0);
  const faults = refusals ? [...titleFaults(draft.title), ...(query.data?.faults ?? [])] : [];
  useEffect(() => {
    if (!refusals) return;
    const first = form.current?.querySelector<HTMLElement>("[aria-invalid=true], [data-fault]");
    first?.focus();
    first?.scrollIntoView({ block: "center" });
  }, [refusals]);

  const saving = useMutation({
    mutationFn: async () => {
      const { preview } = await checkNow();
      if (!preview || titleFaults(draft.title).length) return setRefusals(refusals + 1);
      const { title, required, attempts } = draft;
      await onSave({
        ...preview.exercise,
        title: title.trim(),
        required,
        max_attempts: Number(attempts),
      });
    },
  });

  const passage = (
    <Paragraph {...field("passage")} label={t("fields.passage")} path="content.passage" />
  );
  const needsPassage = type === "puzzle_contexto";
  const most = query.data?.preview?.most_attempts;
  const attempts = [...new Set([...ATTEMPTS, draft.attempts])];
  return (
    <>
      <div className={styles.editor}>
        <Faults value={faults}>
          <Column ref={form}>
            <Line {...field("title")} label={t("fields.title")} path="title" />
            <Line
              {...field("instruction")}
              label={t("fields.instruction")}
              path="content.instruction"
            />
            {needsPassage && passage}
            <Fields
              value={ownPart(draft, type)}
              onChange={(own) => field("own").onChange({ ...draft.own, [type]: own })}
            />
            {!needsPassage && passage}
            <PictureField {...field("picture")} />
            <Paragraph
              {...field("explanation")}
              label={t("fields.explanation")}
              description={t("fields.explanationHint")}
              rows={2}
              path="solution.explanation"
            />
            <Select
              {...field("attempts")}
              label={t("fields.attempts")}
              description={
                most && most < Number(draft.attempts)
                  ? t("fields.attemptsHint", { most })
                  : undefined
              }
              options={attempts.map((value) => ({ value, label: value }))}
            />
            <Checkbox isSelected={draft.required} onChange={field("required").onChange}>
              {t("fields.required")}
            </Checkbox>
          </Column>
        </Faults>
        <section aria-labelledby={id} className={styles.preview}>
          <h3 id={id}>{t("preview.title")}</h3>
          <QueryView query={query}>
            {({ sketch, preview, faults }) =>
              preview ? (
                <Trial key={JSON.stringify(preview.exercise)} sketch={sketch} preview={preview} />
              ) : (
                <>
                  <Muted>{t("preview.waiting")}</Muted>
                  {!refusals && faults.every(standsAlone) && <FaultList faults={faults} />}
                </>
              )
            }
          </QueryView>
        </section>
      </div>
      {faults.length > 0 && (
        <Banner tone="danger" title={t("notSaved")}>
          <FaultList faults={faults} />
        </Banner>
      )}
      <DialogActions error={saving.error}>
        <Button onPress={onCancel}>{t("cancel")}</Button>
        <Button variant="primary" isPending={saving.isPending} onPress={() => saving.mutate()}>
          {t("save")}
        </Button>
      </DialogActions>
    </>
  );
}
