import { useId } from "react";
import type { Sorted } from "./answers";
import styles from "./questions.module.css";
import { useText } from "./text";

interface Props {
  statements: readonly string[];
  sorted: Sorted;
  lang?: string;
  onChange: (sorted: Sorted) => void;
}

const SIDES = ["chosen", "rejected"] as const;

/** Each is judged in so many words, so that one which was overlooked never counts as wrong. */
export function SortStatements({ statements, sorted, lang, onChange }: Props) {
  const t = useText();
  const name = useId();
  const places = statements.map((_, place) => place);
  const { chosen, rejected = places.filter((place) => !chosen.includes(place)) } = sorted;
  const sides = { chosen, rejected };
  const left = statements.length - chosen.length - rejected.length;
  function judge(place: number, side: keyof typeof sides) {
    const onSide = (name: keyof typeof sides) =>
      places.filter((each) => (each === place ? name === side : sides[name].includes(each)));
    onChange({ chosen: onSide("chosen"), rejected: onSide("rejected") });
  }
  return (
    <>
      <p className={styles.instruction}>{t("sort.how", { count: statements.length })}</p>
      <div className={styles.list}>
        {statements.map((statement, place) => (
          <div
            key={place}
            role="radiogroup"
            aria-labelledby={`${name}-${place}`}
            className={styles.statement}
          >
            <p id={`${name}-${place}`} lang={lang}>
              {statement}
            </p>
            {SIDES.map((side) => (
              <label key={side} className={styles.side}>
                <input
                  type="radio"
                  name={`${name}-${place}`}
                  checked={sides[side].includes(place)}
                  onChange={() => judge(place, side)}
                />
                {t(`sort.${side}`)}
              </label>
            ))}
          </div>
        ))}
      </div>
      {left > 0 && <p className={styles.left}>{t("sort.left", { count: left })}</p>}
    </>
  );
}
