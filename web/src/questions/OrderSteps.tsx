import { ArrowDown, ArrowUp, GripVertical } from "lucide-react";
import { type PointerEvent, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { directionOf } from "../i18n/direction";
import styles from "./questions.module.css";
import { useText } from "./text";

interface Props {
  steps: readonly string[];
  order: readonly number[];
  lang?: string;
  /** Drawn after a step's text. */
  beside?: (step: string) => ReactNode;
  onChange: (order: number[]) => void;
}

const MOVES = [
  { label: "moveUp", by: -1, Icon: ArrowUp },
  { label: "moveDown", by: 1, Icon: ArrowDown },
] as const;

export function OrderSteps({ steps, order, lang, beside, onChange }: Props) {
  const t = useText();
  const [announcement, announce] = useState("");

  const [held, hold] = useState<number>();
  const list = useRef<HTMLOListElement>(null);

  function move(step: number, to: number, button?: HTMLElement) {
    if (order[to] === undefined || order[to] === step) return;
    const moved = order.filter((other) => other !== step);
    moved.splice(to, 0, step);
    // Moving a row in the document drops its focus, which the keyboard needs for the next move.
    flushSync(() => onChange(moved));
    button?.focus();
    announce(t("moved", { step: steps[step] ?? "", number: to + 1, total: order.length }));
  }

  function grab(step: number, event: PointerEvent) {
    // The list takes the pointer, since a row would lose it as soon as it moved.
    list.current?.setPointerCapture(event.pointerId);
    hold(step);
  }

  function drag({ currentTarget, clientY }: PointerEvent) {
    if (held === undefined) return;
    const above = [...currentTarget.children].filter((row, place) => {
      const { top, height } = row.getBoundingClientRect();
      return order[place] !== held && top + height / 2 < clientY;
    });
    move(held, above.length);
  }

  const drop = () => hold(undefined);
  return (
    <>
      <p className={styles.instruction}>{t("putInOrder")}</p>
      <ol
        ref={list}
        dir={directionOf(lang)}
        className={styles.list}
        onPointerMove={drag}
        onPointerUp={drop}
        onPointerCancel={drop}
      >
        {order.map((step, place) => (
          <li key={step} className={styles.step} data-held={step === held || undefined}>
            <span className={styles.place} aria-hidden onPointerDown={(event) => grab(step, event)}>
              <GripVertical />
              {place + 1}
            </span>
            <span className={styles.stepText}>
              <span lang={lang}>{steps[step]}</span> {beside?.(steps[step] ?? "")}
            </span>
            {MOVES.map(({ label, by, Icon }) => (
              <button
                key={label}
                type="button"
                className={styles.move}
                aria-label={t(label, { step: steps[step] ?? "" })}
                aria-disabled={order[place + by] === undefined}
                onClick={(event) => move(step, place + by, event.currentTarget)}
              >
                <Icon />
              </button>
            ))}
          </li>
        ))}
      </ol>
      <p aria-live="polite" className="visually-hidden">
        {announcement}
      </p>
    </>
  );
}
