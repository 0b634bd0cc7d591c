import { useRef } from "react";
import type { Schemas } from "../../api/client";
import { Quote } from "../../lesson";
import { ReadAloud } from "../../speech/ReadAloud";
import styles from "./node.module.css";

export function Rules({ rules, lang }: { rules: readonly Schemas["TopicRule"][]; lang: string }) {
  const list = useRef<HTMLDivElement>(null);
  return (
    <div ref={list} className={styles.rules}>
      <ReadAloud source={list} lang={rules[0]?.translation?.language ?? lang} />
      {rules.map((rule) => (
        <Quote key={rule.fact_id} {...rule} quote={rule.text} lang={lang} />
      ))}
    </div>
  );
}
