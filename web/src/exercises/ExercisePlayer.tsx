import { type ComponentType, Suspense, useRef } from "react";
import { Skeleton } from "../design";
import { Picture } from "../pictures/Picture";
import { ReadAloud } from "../speech/ReadAloud";
import type { ExerciseAnswer } from "./answers";
import styles from "./parts/parts.module.css";
import { Passage, Playing } from "./parts/Prose";
import type { ExerciseType, ExerciseView, PlayerProps } from "./player";
import { PLAYERS } from "./registry";

interface Props {
  view: ExerciseView;
  value: ExerciseAnswer | null;
  onChange?: (value: ExerciseAnswer) => void;
  isDisabled?: boolean;
  /** A result's `to_review`: the parts to look at again. */
  marks?: readonly string[];
  /** The exercise's language, where it may differ from the app's. */
  lang?: string;
}

/** Draws an exercise of any type. It submits nothing. */
export function ExercisePlayer({
  view,
  value,
  onChange,
  isDisabled = false,
  marks = [],
  lang,
}: Props) {
  const Player = PLAYERS[view.type] as ComponentType<PlayerProps<ExerciseType, ExerciseAnswer>>;
  const fields = useRef<HTMLFieldSetElement>(null);
  return (
    <Playing value={{ lang, isDisabled, marks }}>
      <ReadAloud source={fields} lang={lang} />
      {view.picture && <Picture hash={view.picture} />}
      <fieldset ref={fields} className={styles.player} disabled={isDisabled} data-tone="brand">
        {view.instruction && (
          <p className={styles.instruction} lang={lang}>
            {view.instruction}
          </p>
        )}
        <Passage>{view.passage}</Passage>
        <Suspense fallback={<Skeleton />}>
          <Player view={view} value={value ?? {}} onChange={(changed) => onChange?.(changed)} />
        </Suspense>
      </fieldset>
    </Playing>
  );
}
