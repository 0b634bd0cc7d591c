import { api } from "../../api/client";
import { FormDialog, Grid, Select, TextArea } from "../../design";
import { SourceText } from "../../lesson";
import { useDraftWrite, useEdit } from "../course/seen";
import { type Item, type Material, NODE, type Place, type Start } from "./material";
import { draftOf, emptyDraft, formOf, OWN_POINT } from "./questionDraft";
import { QuestionFields, TypeField } from "./QuestionFields";
import styles from "./review.module.css";
import { useText } from "./text";

const SLOTS = ["A", "B", "C"] as const;

interface Props {
  place: Place;
  material: Material;
  opened: Item | Start;
  onClose: () => void;
}

export function QuestionDialog({ place, material, opened, onClose }: Props) {
  const t = useText();
  const given = "item_id" in opened ? opened : undefined;
  const current = material.items.find(({ item_id }) => item_id === given?.item_id);
  const item = current ?? given;
  const {
    fields: draft,
    change,
    discard,
    seen,
  } = useEdit(
    `question.${item?.item_id ?? [place.node_id, opened.fact_id, opened.item_type].join()}`,
    item ? draftOf(item) : emptyDraft(opened.fact_id ?? material.facts[0]?.id, opened.item_type),
    material.draft_version,
  );
  const finish = () => {
    discard();
    onClose();
  };
  const write = useDraftWrite(
    seen,
    (query, isNew: boolean) => {
      const body = formOf(draft);
      if (isNew || !item)
        return api.POST(`${NODE}/items`, { params: { path: place, query }, body });
      const params = { path: { ...place, item_id: item.item_id }, query };
      return api.PUT(`${NODE}/items/{item_id}`, { params, body });
    },
    finish,
  );
  // Where there are statements, the server composes the pre-test's last question from them.
  const composed = material.items.some(({ point }) => point) && item?.slot !== "C";
  const free = SLOTS.slice(0, composed ? 2 : 3).filter(
    (slot) => !material.items.some((it) => it.slot === slot && it !== item),
  );
  const points = material.items
    .filter(({ point, fact_id }) => point && fact_id === draft.fact_id)
    .filter(({ point }, at, all) => all.findIndex((it) => it.point === point) === at);
  const noun = opened.item_type === "true_false" ? "statement" : "question";
  return (
    <FormDialog
      wide
      title={t(item ? `${noun}.title` : `${noun}.add`)}
      write={write}
      // Told that the question was removed, the author can save theirs as a new one.
      onSubmit={() => write.mutate(!current && write.isError)}
      onClose={onClose}
      onCancel={finish}
    >
      <Select
        label={t("question.fact")}
        options={[
          ...material.facts.map(({ id, text }) => ({ value: id, label: text })),
          { value: "", label: t("question.otherFact") },
        ]}
        value={draft.fact_id}
        onChange={(fact_id) => change({ fact_id, point: "" })}
      />
      {!draft.fact_id && (
        <>
          <div className={styles.scroll} role="group" aria-label={t("wholeSource")} tabIndex={0}>
            <SourceText sections={material.sections} facts={material.facts} />
          </div>
          <TextArea
            label={t("question.quote")}
            isRequired
            rows={2}
            value={draft.quote}
            onChange={(quote) => change({ quote })}
          />
        </>
      )}
      <Grid>
        <TypeField draft={draft} change={change} />
        {draft.item_type === "true_false" ? (
          <Select
            label={t("statement.point")}
            description={t("statement.pointHint")}
            options={[
              { value: "", label: t("statement.nearest") },
              ...points.map(({ point, question }) => ({ value: point ?? "", label: question })),
              { value: OWN_POINT, label: t("statement.ownPoint") },
            ]}
            value={draft.point}
            onChange={(point) => change({ point })}
          />
        ) : (
          <Select
            label={t("use.label")}
            options={["check" as const, ...free].map((value) => ({
              value,
              label: t(`use.${value}`),
            }))}
            value={draft.use}
            onChange={(use) => change({ use })}
          />
        )}
      </Grid>
      <QuestionFields draft={draft} change={change} />
    </FormDialog>
  );
}
