import { useRef } from "react";
import { ReadAloud } from "../speech/ReadAloud";
import styles from "./Article.module.css";
import { Markdown } from "./Markdown";

/** A fixed lesson as a page, the same for its author and its learners. */
export function Article({ markdown, lang }: { markdown: string; lang: string }) {
  const article = useRef<HTMLElement>(null);
  return (
    <>
      <ReadAloud source={article} lang={lang} />
      <article ref={article} lang={lang} className={styles.article}>
        <Markdown content={markdown} authored />
      </article>
    </>
  );
}
