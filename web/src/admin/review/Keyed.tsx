import { Check } from "lucide-react";
import { Fragment } from "react";
import { Button } from "react-aria-components";
import { aroundBlanks } from "../../questions/answers";
import type { Item } from "./material";
import styles from "./review.module.css";
import { useText } from "./text";

interface Props {
  item: Item;
  lang: string;
  /** Lets a press on a wrong option make it the right one. */
  onRekey?: (correct: number) => void;
}

/** The question with its right answer showing. */
export function Keyed({ item: { question, options, key, use }, lang, onRekey }: Props) {
  const t = useText();
  if ("blanks" in key) {
    return (
      <p lang={lang}>
        {aroundBlanks(question).map((text, at) => (
          <Fragment key={at}>
            {text}
            {key.blanks[at] && <strong className={styles.key}>{key.blanks[at].join(" / ")}</strong>}
          </Fragment>
        ))}
      </p>
    );
  }
  if ("correct_order" in key) {
    return (
      <>
        <p lang={lang}>{question}</p>
        <ol lang={lang} className={styles.order}>
          {key.correct_order.map((step) => (
            <li key={step}>{options[step]}</li>
          ))}
        </ol>
      </>
    );
  }
  if (use === "statement") {
    return (
      <p>
        <strong className={styles.side} data-tone={key.correct ? "success" : "danger"}>
          {t(key.correct ? "statement.right" : "statement.wrong")}
        </strong>{" "}
        <span lang={lang}>{question}</span>
      </p>
    );
  }
  return (
    <>
      <p lang={lang}>{question}</p>
      <ul lang={lang} className={styles.options}>
        {options.map((option, at) => (
          <li key={at}>
            {at === key.correct ? (
              <span className={styles.key}>
                <Check role="img" aria-label={t("question.right")} />
                {option}
              </span>
            ) : onRekey ? (
              <Button aria-label={t("question.rekey", { option })} onPress={() => onRekey(at)}>
                {option}
              </Button>
            ) : (
              <span>{option}</span>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
