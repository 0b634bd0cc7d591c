import { api } from "../../api/client";
import { FormDialog, Grid, Select, TextArea, TextField } from "../../design";
import { SourceText } from "../../lesson";
import { useDraftWrite, useEdit } from "../course/seen";
import { PictureField } from "../pictures/PicturePicker";
import { type Item, type Material, NODE, type Place } from "./material";
import { blanksOf, draftOf, emptyDraft, formOf, type QuestionDraft } from "./questionDraft";
import styles from "./review.module.css";
import { useText } from "./text";

const TYPES = ["test", "fill_blank", "order_steps"] as const;
const SLOTS = ["A", "B", "C"] as const;

interface Props {
  place: Place;
  material: Material;
  /** Left out for a new one. */
  item?: Item;
  onClose: () => void;
}

export function QuestionDialog({ place, material, onClose, ...opened }: Props) {
  const t = useText();
  const current = material.items.find(({ item_id }) => item_id === opened.item?.item_id);
  const item = current ?? opened.item;
  const {
    fields: draft,
    change,
    discard,
    seen,
  } = useEdit(
    `question.${item?.item_id ?? place.node_id}`,
    item ? draftOf(item) : emptyDraft(material.facts[0]?.id),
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
  const free = SLOTS.filter(
    (slot) => !material.items.some((it) => it.slot === slot && it !== item),
  );
  return (
    <FormDialog
      wide
      title={t(item ? "question.title" : "question.add")}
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
        onChange={(fact_id) => change({ fact_id })}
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
        <Select<QuestionDraft["item_type"]>
          label={t("type.label")}
          options={TYPES.map((value) => ({ value, label: t(`type.${value}`) }))}
          value={draft.item_type}
          onChange={(item_type) => change({ item_type })}
        />
        <Select
          label={t("use.label")}
          options={["check" as const, ...free].map((value) => ({
            value,
            label: t(`use.${value}`),
          }))}
          value={draft.use}
          onChange={(use) => change({ use })}
        />
      </Grid>
      <TextArea
        label={t("question.text")}
        description={draft.item_type === "fill_blank" ? t("question.blankHint") : undefined}
        isRequired
        rows={2}
        maxLength={1000}
        value={draft.question}
        onChange={(question) => change({ question })}
      />
      <PictureField value={draft.picture} onChange={(picture) => change({ picture })} />
      <KeyFields draft={draft} change={change} />
    </FormDialog>
  );
}

function KeyFields(props: { draft: QuestionDraft; change: (to: Partial<QuestionDraft>) => void }) {
  const { draft, change } = props;
  const t = useText();
  const replaced = (all: string[], at: number, text: string) =>
    all.map((other, index) => (index === at ? text : other));
  if (draft.item_type === "order_steps") {
    return (
      <TextArea
        label={t("question.steps")}
        isRequired
        rows={5}
        value={draft.steps}
        onChange={(steps) => change({ steps })}
      />
    );
  }
  if (draft.item_type === "fill_blank") {
    return blanksOf(draft).map((answers, at, all) => (
      <TextArea
        key={at}
        label={t("question.blank", { number: at + 1 })}
        isRequired
        rows={2}
        value={answers}
        onChange={(text) => change({ blanks: replaced(all, at, text) })}
      />
    ));
  }
  return draft.options.map((option, at, all) => (
    <TextField
      key={at}
      label={at === 0 ? t("question.right") : t("question.wrong", { number: at })}
      isRequired
      maxLength={1000}
      value={option}
      onChange={(text) => change({ options: replaced(all, at, text) })}
    />
  ));
}
