import clsx from "clsx";
import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  use,
  useId,
  useRef,
  useState,
} from "react";
import { asWritten, directionOf } from "../../i18n/direction";
import { useText } from "../text";
import grids from "./grids.module.css";
import styles from "./letters.module.css";
import { Announcement, HowTo, Playing } from "./Prose";
import { ARROWS, between, type Letters, moved, nameOf, spelt, type Square } from "./squares";

interface Props {
  grid: Letters;
  found: readonly (readonly Square[])[];
  onTrace: (letters: string) => void;
}

/** A word is dragged over, or its first and last letters are tapped, or chosen with Enter. */
export function LetterGrid({ grid, found, onTrace }: Props) {
  const t = useText();
  const id = useId();
  const { lang, isDisabled } = use(Playing);
  const [cursor, setCursor] = useState<Square>({ row: 0, column: 0 });
  const [start, setStart] = useState<Square>();
  const [news, announce] = useState("");
  const pressed = useRef<Square>(undefined);
  const dir = lang && directionOf(lang);
  const columns = grid[0]?.length ?? 0;
  const tracing = start && (between(start, cursor) ?? [start]);
  const lit = new Set([...found.flat(), ...(tracing ?? [])].map(nameOf));

  function finish(from: Square, to: Square) {
    const squares = between(from, to);
    if (!squares) return begin(to);
    setStart(undefined);
    // No word runs backwards, so it may be traced from either end.
    const forwards = squares.toSorted((a, b) => a.row - b.row || a.column - b.column);
    if (squares.length > 1) onTrace(spelt(grid, forwards));
  }

  function begin(square: Square) {
    setStart(square);
    announce(t("letters.begun", { letter: spelt(grid, [square]) }));
  }

  const choose = (square: Square) => (start ? finish(start, square) : begin(square));

  // A finger's events all go to the square that it first touched, so its place is worked out.
  function under({ currentTarget, clientX, clientY }: PointerEvent): Square {
    const { left, right, top, width, height } = currentTarget.getBoundingClientRect();
    const within = (share: number, count: number) =>
      Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    return {
      row: within((clientY - top) / height, grid.length),
      column: within((dir === "rtl" ? right - clientX : clientX - left) / width, columns),
    };
  }

  const pointer = {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      pressed.current = under(event);
      setCursor(pressed.current);
    },
    onPointerMove(event: PointerEvent) {
      const square = under(event);
      if (pressed.current && nameOf(square) !== nameOf(pressed.current)) setStart(pressed.current);
      if (pressed.current ?? start) setCursor(square);
    },
    onPointerUp(event: PointerEvent) {
      if (pressed.current) choose(under(event));
      pressed.current = undefined;
    },
    onPointerCancel() {
      pressed.current = undefined;
    },
  };

  function press(event: KeyboardEvent, square: Square) {
    const step = ARROWS[asWritten(event.key, lang)];
    if (step) document.getElementById(`${id}-${nameOf(moved(square, step))}`)?.focus();
    else if (event.key === "Enter" || event.key === " ") choose(square);
    else if (event.key === "Escape") setStart(undefined);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <HowTo id={id}>{t("letters.howTo")}</HowTo>
      <div className={grids.frame}>
        <div
          role="grid"
          dir={dir}
          aria-label={t("letters.grid")}
          aria-describedby={id}
          aria-multiselectable
          aria-disabled={isDisabled}
          className={clsx(grids.grid, styles.letters)}
          style={{ "--columns": columns } as CSSProperties}
          {...(!isDisabled && pointer)}
        >
          <svg
            className={styles.strokes}
            viewBox={`-0.5 -0.5 ${columns} ${grid.length}`}
            aria-hidden
          >
            {found.map((squares, index) => (
              <Stroke key={index} squares={squares} />
            ))}
            {tracing && <Stroke squares={tracing} data-tracing />}
          </svg>
          {grid.map((letters, row) => (
            <div key={row} role="row" lang={lang}>
              {letters.map((letter, column) => (
                <div
                  key={column}
                  id={`${id}-${nameOf({ row, column })}`}
                  role="gridcell"
                  aria-selected={lit.has(nameOf({ row, column }))}
                  tabIndex={row === cursor.row && column === cursor.column ? 0 : -1}
                  onFocus={() => setCursor({ row, column })}
                  onKeyDown={(event) => !isDisabled && press(event, { row, column })}
                >
                  {letter}
                </div>
              ))}
            </div>
          ))}
        </div>
      </div>
      <Announcement>{start && news}</Announcement>
    </>
  );
}

function Stroke({ squares, ...rest }: { squares: readonly Square[] }) {
  const [first, last] = [squares[0], squares.at(-1)];
  return <line x1={first?.column} y1={first?.row} x2={last?.column} y2={last?.row} {...rest} />;
}
