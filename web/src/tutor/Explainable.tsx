import { MessageCircleQuestion, TextSearch } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { Button, Row } from "../design";
import { asWritten } from "../i18n/direction";
import { Explanation } from "./Explanation";
import { useText } from "./text";
import { Tutor } from "./Tutor";
import styles from "./tutor.module.css";
import { blockOf, type Term, termOf, wordAt, wordsIn } from "./words";

interface Props {
  nodeId: string;
  lang: string;
  /** Not while the lesson is still being written. */
  enabled: boolean;
  children: ReactNode;
}

/** Explains a word of the lesson inside it: tapped, selected, or reached with the arrow keys. */
export function Explainable({ nodeId, lang, enabled, children }: Props) {
  const t = useText();
  const surface = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<Range>();
  const [selected, setSelected] = useState<Term | null>(null);
  const [asked, ask] = useState<Term | null>(null);
  const [chatting, chat] = useState(false);

  useEffect(() => {
    const element = surface.current;
    if (!element || !enabled) return;
    const listening = new AbortController();
    const { signal } = listening;
    const onClick = ({ target, clientX, clientY }: MouseEvent) => {
      const word = getSelection()?.isCollapsed && wordAt(target as Element, clientX, clientY);
      if (!word) return;
      setCursor(word);
      ask(termOf(word));
    };
    const onSelection = () => {
      const range = getSelection()?.rangeCount ? getSelection()?.getRangeAt(0) : undefined;
      setSelected(range && element.contains(range.startContainer) ? termOf(range) : null);
    };
    element.addEventListener("click", onClick, { signal });
    document.addEventListener("selectionchange", onSelection, { signal });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && ask(null), { signal });
    return () => listening.abort();
  }, [enabled]);

  useEffect(() => {
    if (!cursor || !("highlights" in CSS)) return;
    CSS.highlights.set("explained", new Highlight(cursor));
    return () => void CSS.highlights.delete("explained");
  }, [cursor]);

  function moveCursor(event: KeyboardEvent) {
    const word =
      surface.current && wordAfter(asWritten(event.key, lang), cursor, wordsIn(surface.current));
    if (!word) return;
    event.preventDefault();
    setCursor(word);
    word.startContainer.parentElement?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div className={styles.explainable}>
      <Row justify="between" className={enabled ? undefined : styles.waiting}>
        {/* One stop for the Tab key, instead of one for every word. */}
        <button
          type="button"
          className={styles.picker}
          onKeyDown={moveCursor}
          onClick={() => cursor && ask(termOf(cursor))}
        >
          <TextSearch />
          <span className={styles.byPointer}>{t("tapHint")}</span>
          <span className={styles.byKeys}>{t("keysHint")}</span>
        </button>
        <Button variant="quiet" size="sm" icon={MessageCircleQuestion} onPress={() => chat(true)}>
          {t("tutor.open")}
        </Button>
      </Row>
      <p className="visually-hidden" aria-live="polite" lang={lang}>
        {cursor?.toString()}
      </p>
      {asked && (
        <Explanation
          key={asked.term}
          {...{ ...asked, nodeId, lang }}
          onClose={() => ask(null)}
          onTutor={() => {
            ask(null);
            chat(true);
          }}
        />
      )}
      {selected && selected.term !== asked?.term && (
        <div className={styles.offer}>
          {/* At the start of the press, before it clears the selection. */}
          <Button variant="primary" icon={TextSearch} onPressStart={() => ask(selected)}>
            {t("explainSelection")}
          </Button>
        </div>
      )}
      <div ref={surface}>{children}</div>
      {chatting && <Tutor nodeId={nodeId} lang={lang} onClose={() => chat(false)} />}
    </div>
  );
}

/** Left and right go a word at a time; up and down, a paragraph. */
function wordAfter(key: string, cursor: Range | undefined, words: Range[]): Range | undefined {
  if (!key.startsWith("Arrow")) return undefined;
  const at = words.findIndex(
    (word) => cursor?.compareBoundaryPoints(Range.START_TO_START, word) === 0,
  );
  if (!cursor || at < 0) return words[0];
  const onward = ["ArrowRight", "ArrowDown"].includes(key)
    ? words.slice(at + 1)
    : words.slice(0, at).reverse();
  const byWord = ["ArrowRight", "ArrowLeft"].includes(key);
  const here = blockOf(cursor.startContainer);
  return onward.find((word) => byWord || blockOf(word.startContainer) !== here) ?? cursor;
}
