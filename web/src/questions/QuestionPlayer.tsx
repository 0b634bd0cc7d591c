import { CircleCheck, CircleX } from "lucide-react";
import { useRef } from "react";
import { Picture } from "../pictures/Picture";
import { ReadAloud } from "../speech/ReadAloud";
import { type Answer, type Question, servedOrder, type Verdict } from "./answers";
import { FillBlanks } from "./FillBlanks";
import { OrderSteps } from "./OrderSteps";
import { PickOne, PickTruth } from "./PickOne";
import styles from "./questions.module.css";
import { SortStatements } from "./SortStatements";
import { useText } from "./text";

interface Props {
  question: Question;
  value: Answer | null;
  onChange?: (value: Answer) => void;
  isDisabled?: boolean;
  /** Marks the given answer, and locks it. */
  verdict?: Verdict;
  /** The question's language, where it may differ from the app's. */
  lang?: string;
}

export function QuestionPlayer(props: Props) {
  const t = useText();
  const { verdict, isDisabled } = props;
  const { picture, question, options } = props.question;
  const fields = useRef<HTMLFieldSetElement>(null);
  // Outside the fieldset, so that it can still be heard and enlarged once the answer is locked.
  return (
    <>
      <ReadAloud key={[question, ...options].join()} source={fields} lang={props.lang} />
      {picture && <Picture hash={picture} />}
      <fieldset
        ref={fields}
        className={styles.question}
        disabled={isDisabled || verdict !== undefined}
        data-tone={verdict ? { right: "success", wrong: "danger" }[verdict] : "brand"}
        data-verdict={verdict}
      >
        <Controls {...props} />
        <p role="status" className={styles.verdict}>
          {verdict && (verdict === "right" ? <CircleCheck /> : <CircleX />)}
          {verdict && t(verdict)}
        </p>
      </fieldset>
    </>
  );
}

function Controls({ question, value, onChange, lang }: Props) {
  const given: Partial<{ selected: number; answer: boolean; answers: string[]; order: number[] }> =
    value && !("chosen" in value) ? value : {};
  const stem = (
    <legend className={styles.stem} lang={lang}>
      {question.question}
    </legend>
  );
  switch (question.item_type) {
    case "test":
      return (
        <>
          {stem}
          <PickOne
            options={question.options}
            lang={lang}
            picked={given.selected}

            onPick={(selected) => onChange?.({ selected })}
          />
        </>
      );
    case "true_false":
      return (
        <>
          {stem}
          <PickTruth value={given.answer} onChange={(answer) => onChange?.({ answer })} />
        </>
      );
    case "sort":
      return (
        <>
          {stem}
          <SortStatements
            statements={question.options}
            lang={lang}
            sorted={value && "chosen" in value ? value : { chosen: [], rejected: [] }}
            onChange={(sorted) => onChange?.(sorted)}
          />
        </>
      );
    case "fill_blank":
      return (
        <FillBlanks
          sentence={question.question}
          lang={lang}
          answers={given.answers ?? []}
          onChange={(answers) => onChange?.({ answers })}
        />
      );
    case "order_steps":
      return (
        <>
          {stem}
          <OrderSteps
            steps={question.options}
            lang={lang}
            order={given.order ?? servedOrder(question)}
            onChange={(order) => onChange?.({ order })}
          />
        </>
      );
  }
}
