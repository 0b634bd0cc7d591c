import { type ReactNode, useId } from "react";
import type { Schemas } from "../../api/client";
import { useText } from "../text";
import styles from "./card.module.css";

interface Props {
  solution: Schemas["Shown"];
  lang?: string;
  children?: ReactNode;
}

export function SolutionInWords({ solution, lang, children }: Props) {
  const t = useText();
  const id = useId();
  const { answer, lines, explanation } = solution;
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
      {children}
    </section>
  );
}
