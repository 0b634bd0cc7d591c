import { createParser, Renderer } from "@openuidev/react-lang";
import { useRef } from "react";
import { ReadAloud } from "../speech/ReadAloud";
import { LessonLanguage, RevealedContext } from "./context";
import styles from "./lesson.module.css";
import { library } from "./library";

interface Props {
  program: string;
  isStreaming?: boolean;
  /** Shows only this many top-level blocks, for reading one at a time. */
  revealed?: number;
  /** The lesson's language, where it may differ from the app's. */
  lang?: string;
}

export function LessonView({ program, isStreaming, revealed = Infinity, lang }: Props) {
  const article = useRef<HTMLElement>(null);
  // With no toolProvider, onAction or onStateUpdate, a lesson can be read but can do nothing.
  return (
    <>
      <ReadAloud
        key={isStreaming ? null : program}
        source={article}
        lang={lang}
        isDisabled={isStreaming}
      />
      <article ref={article} className={styles.lesson} lang={lang} aria-busy={isStreaming}>
        <RevealedContext value={revealed}>
          <LessonLanguage value={lang}>
            <Renderer response={program} library={library} isStreaming={isStreaming} />
          </LessonLanguage>
        </RevealedContext>
      </article>
    </>
  );
}

export function countBlocks(program: string): number {
  const children = createParser(library.toJSONSchema()).parse(program).root?.props.children;
  return Array.isArray(children) ? children.length : 0;
}
