import { useId, useState } from "react";
import type { Schemas } from "../../api/client";
import { Fold } from "../../design";
import { ExercisePlayer } from "../ExercisePlayer";
import type { ExerciseView } from "../player";
import { useText } from "../text";
import styles from "./card.module.css";

interface Props {
  view: ExerciseView;
  lang?: string;
  solution: Schemas["Shown"];
  /** The learner's own answer is the solution, so it need not be drawn again. */
  wasFound: boolean;
}

export function Solution({
  view,
  lang,
  solution: { answer, lines, explanation },
  wasFound,
}: Props) {
  const t = useText();
  const id = useId();
  const [drawn, draw] = useState(false);
  if (lines.length === 0 && !explanation) return null;
  return (
    <section aria-labelledby={id} className={styles.solution}>
      <h3 id={id}>{t(answer ? "solution.title" : "solution.lookedFor")}</h3>
      {lines.length > 0 && (
        <ul lang={lang}>
          {lines.map(({ about, text }, at) => (
            <li key={at}>
              {about && <span>{about} </span>}
              <strong>{text}</strong>
            </li>
          ))}
        </ul>
      )}
      {explanation && (
        <p lang={lang} className={styles.words}>
          {explanation}
        </p>
      )}
      {answer && !wasFound && (
        <Fold title={t("solution.drawn")} onToggle={draw}>
          {drawn && (
            <ExercisePlayer
              view={{ ...view, instruction: "", passage: "", picture: null }}
              lang={lang}
              value={answer}
              isDisabled
            />
          )}
        </Fold>
      )}
    </section>
  );
}
