import type { Schemas } from "../../api/client";
import { Quote } from "../../lesson";
import styles from "./node.module.css";

export function Rules({ rules, lang }: { rules: readonly Schemas["TopicRule"][]; lang: string }) {
  return (
    <div className={styles.rules}>
      {rules.map((rule) => (
        <Quote key={rule.fact_id} {...rule} quote={rule.text} lang={lang} />
      ))}
    </div>
  );
}
