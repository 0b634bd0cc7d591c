import { ChevronLeft, ChevronRight } from "lucide-react";
import {
  type ChangeEvent,
  type CSSProperties,
  type KeyboardEvent,
  use,
  useId,
  useRef,
  useState,
} from "react";
import { IconButton } from "../../design";
import { asWritten, directionOf } from "../../i18n/direction";
import { useText } from "../text";
import {
  type Cursor,
  type Entry,
  firstGap,
  letterAt,
  squareAt,
  squaresOf,
  stepped,
  through,
  type Words,
  written,
} from "./crossword";
import styles from "./crossword.module.css";
import grids from "./grids.module.css";
import { HowTo, Mark, Playing } from "./Prose";
import { ARROWS, nameOf, type Square } from "./squares";

interface Props {
  entries: readonly Entry[];
  words: Words;
  onChange: (words: Words) => void;
}

const DIRECTIONS = ["across", "down"] as const;

/** Each square is a text field, so that a phone opens its keyboard. Together they are one tab stop. */
export function CrosswordGrid({ words, onChange, ...props }: Props) {
  const t = useText();
  const id = useId();
  const { lang, isDisabled, marks } = use(Playing);
  const entries = props.entries.toSorted(
    (a, b) => a.direction.localeCompare(b.direction) || a.number - b.number,
  );
  const [at, setAt] = useState({ id: "", place: 0 });
  const wasFocused = useRef(false);
  const entry = entries.find((each) => each.id === at.id) ?? entries[0]!;
  const cursor = { entry, place: Math.min(at.place, entry.length - 1) };
  const squares = new Map(entries.flatMap(squaresOf).map((square) => [nameOf(square), square]));
  const columns = Math.max(...[...squares.values()].map(({ column }) => column)) + 1;
  const named = ({ number, direction }: Entry) => t(`crossword.entry.${direction}`, { number });

  function go(to: Cursor | undefined) {
    if (!to) return;
    document.getElementById(`${id}-${nameOf(squareAt(to))}`)?.focus();
    setAt({ id: to.entry.id, place: to.place });
  }

  const open = (next: Entry) => go({ entry: next, place: 0 });
  const skip = (by: number) => open(entries.at((entries.indexOf(entry) + by) % entries.length)!);
  const turn = () => go(through(entries, squareAt(cursor)).find((other) => other.entry !== entry));

  function type({ target, nativeEvent }: ChangeEvent<HTMLInputElement>) {
    const typed = (nativeEvent as InputEvent).data ?? target.value;
    if (typed === " ") return turn();
    if (!target.value) return onChange(written(entries, words, squareAt(cursor), ""));
    // Several letters come at once when a word is pasted or dictated.
    const letters = (typed.toUpperCase().match(/[\p{L}\p{N}]/gu) ?? []).slice(
      0,
      entry.length - cursor.place,
    );
    const ahead = squaresOf(entry).slice(cursor.place);
    onChange(
      letters.reduce(
        (sofar, letter, place) => written(entries, sofar, ahead[place]!, letter),
        words,
      ),
    );
    go({ entry, place: Math.min(cursor.place + letters.length, entry.length - 1) });
  }

  function press(event: KeyboardEvent) {
    const step = ARROWS[asWritten(event.key, lang)];
    if (step) go(stepped(entries, squareAt(cursor), step));
    else if (event.key === "Enter") skip(event.shiftKey ? -1 : 1);
    else if (event.key === "Backspace" || event.key === "Delete") {
      const back = event.key === "Backspace" && cursor.place > 0 && !letterAt(words, cursor);
      const to = { entry, place: cursor.place - Number(back) };
      onChange(written(entries, words, squareAt(to), ""));
      go(to);
    } else return;
    event.preventDefault();
  }

  function draw(square: Square) {
    const name = nameOf(square);
    const cursors = through(entries, square);
    const starting = cursors.find(({ place }) => place === 0);
    const own = cursors.find((each) => each.entry === entry) ?? starting ?? cursors[0]!;
    return (
      <div
        key={name}
        className={styles.square}
        style={{ gridArea: `${square.row + 1} / ${square.column + 1}` }}
        data-current={(!isDisabled && own.entry === entry) || undefined}
        data-marked={cursors.some((each) => marks.includes(each.entry.id)) || undefined}
      >
        <span className={styles.number} aria-hidden>
          {starting?.entry.number}
        </span>
        <input
          id={`${id}-${name}`}
          aria-label={t("crossword.square", {
            entry: named(own.entry),
            number: own.place + 1,
            total: own.entry.length,
          })}
          aria-describedby={
            own.place === 0 ? `${id}-clue-${entries.indexOf(own.entry)}` : undefined
          }
          tabIndex={name === nameOf(squareAt(cursor)) ? 0 : -1}
          value={letterAt(words, own)}
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="characters"
          spellCheck={false}
          enterKeyHint="next"
          onFocus={() => setAt({ id: own.entry.id, place: own.place })}
          onPointerDown={({ target }) => (wasFocused.current = target === document.activeElement)}
          onClick={() => wasFocused.current && turn()}
          onChange={type}
          onKeyDown={press}
        />
      </div>
    );
  }

  return (
    <>
      <HowTo id={id}>{t("crossword.howTo")}</HowTo>
      <div>
        {!isDisabled && (
          <div className={styles.currentClue}>
            <IconButton
              icon={ChevronLeft}
              label={t("crossword.previous")}
              excludeFromTabOrder
              preventFocusOnPress
              onPress={() => skip(-1)}
            />
            <p>
              <strong>{named(entry)}</strong>
              <span lang={lang}>{entry.clue}</span>&nbsp;({entry.length})
            </p>
            <IconButton
              icon={ChevronRight}
              label={t("crossword.next")}
              excludeFromTabOrder
              preventFocusOnPress
              onPress={() => skip(1)}
            />
          </div>
        )}
        <div
          className={grids.frame}
          role="group"
          aria-label={t("crossword.grid")}
          aria-describedby={id}
          tabIndex={isDisabled ? 0 : undefined}
        >
          <div
            className={grids.grid}
            dir={lang && directionOf(lang)}
            style={{ "--columns": columns } as CSSProperties}
          >
            {[...squares.values()].map(draw)}
          </div>
        </div>
      </div>
      <div className={styles.clues}>
        {DIRECTIONS.filter((way) => entries.some(({ direction }) => direction === way)).map(
          (way) => (
            <div key={way}>
              <strong id={`${id}-${way}`}>{t(`crossword.${way}`)}</strong>
              <ul aria-labelledby={`${id}-${way}`}>
                {entries.map(
                  (each, index) =>
                    each.direction === way && (
                      <li key={each.id}>
                        <button
                          type="button"
                          className={styles.clue}
                          aria-current={!isDisabled && each === entry}
                          data-filled={firstGap(words, each) < 0 || undefined}
                          onClick={() => open(each)}
                        >
                          <b>{each.number}</b>{" "}
                          <span id={`${id}-clue-${index}`}>
                            <span lang={lang}>{each.clue}</span>&nbsp;({each.length}){" "}
                            <Mark of={each.id} />
                          </span>
                        </button>
                      </li>
                    ),
                )}
              </ul>
            </div>
          ),
        )}
      </div>
    </>
  );
}
