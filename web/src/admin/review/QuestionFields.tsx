import { RadioGroup, Select, TextArea, TextField } from "../../design";
import { PictureField } from "../pictures/PicturePicker";
import { blanksOf, type QuestionDraft } from "./questionDraft";
import { useText } from "./text";

const TYPES = ["true_false", "test", "fill_blank", "order_steps"] as const;

interface Props {
  draft: QuestionDraft;
  change: (to: Partial<QuestionDraft>) => void;
}

export function TypeField({ draft, change, noStatement }: Props & { noStatement?: boolean }) {
  const t = useText();
  const types = TYPES.filter((type) => !noStatement || type !== "true_false");
  return (
    <Select<QuestionDraft["item_type"]>
      label={t("type.label")}
      options={types.map((value) => ({ value, label: t(`type.${value}`) }))}
      value={draft.item_type}
      onChange={(item_type) => change({ item_type })}
    />
  );
}

/** What is asked, and its right answer. */
export function QuestionFields({ draft, change }: Props) {
  const t = useText();
  const isStatement = draft.item_type === "true_false";
  return (
    <>
      <TextArea
        label={t(isStatement ? "statement.text" : "question.text")}
        description={draft.item_type === "fill_blank" ? t("question.blankHint") : undefined}
        isRequired
        rows={2}
        maxLength={1000}
        value={draft.question}
        onChange={(question) => change({ question })}
      />
      {isStatement ? (
        <RadioGroup
          label={t("statement.key")}
          options={(["right", "wrong"] as const).map((value) => ({
            value,
            label: t(`statement.${value}`),
          }))}
          value={draft.isRight ? "right" : "wrong"}
          onChange={(key) => change({ isRight: key === "right" })}
        />
      ) : (
        <>
          <PictureField value={draft.picture} onChange={(picture) => change({ picture })} />
          <KeyFields draft={draft} change={change} />
        </>
      )}
    </>
  );
}

function KeyFields({ draft, change }: Props) {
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
