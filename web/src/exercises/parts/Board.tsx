import { X } from "lucide-react";
import { type CSSProperties, type ReactNode, use, useId, useRef, useState } from "react";
import { IconButton } from "../../design";
import { useFormat } from "../../i18n/format";
import { useText } from "../text";
import styles from "./board.module.css";
import type { Item } from "./items";
import { Announcement, HowTo, Mark, Playing } from "./Prose";

interface Link {
  from: string;
  to: string;
}

interface Props<Made extends Link> {
  howTo: string;
  left: readonly (Item & { body?: string })[];
  right?: readonly Item[];
  /** Links run only from left to right, and each column may have a heading. */
  across?: boolean;
  headings?: readonly [string, string];
  links: readonly Made[];
  /** How many there are to find. */
  wanted?: number;
  onLink: (link: Link) => void;
  onUnlink: (link: Made) => void;
  /** Lists the links under the board, each with what this draws. */
  detail?: (link: Made, name: ReactNode) => ReactNode;
}

// The two columns may use the same ids, so a card is known by its place.
type Card = Item & { body?: string; column: number; height: number };

// Degrees from the brand's colour, so that lines which cross can be told apart. None is a red.
const HUES = [0, 85, -100, 135, 45, -55];

/** Cards that are linked by choosing one and then another, with a line drawn for each link. */
export function Board<Made extends Link>(props: Props<Made>) {
  const { left, right = [], across, headings, links, wanted, onLink, onUnlink, detail } = props;
  const t = useText();
  const format = useFormat();
  const id = useId();
  const { lang, isDisabled } = use(Playing);
  const board = useRef<HTMLDivElement>(null);
  const [heldAt, hold] = useState<number>();
  const [news, announce] = useState("");

  const cards = [left, right].flatMap((items, column) =>
    items.map((item, row): Card => ({ ...item, column, height: (row + 0.5) / items.length })),
  );
  const held = heldAt === undefined || isDisabled ? undefined : cards[heldAt];
  const find = (name: string, column: number) =>
    cards.find((card) => card.id === name && (!across || card.column === column));
  const lines = links.flatMap((link) => {
    const [from, to] = [find(link.from, 0), find(link.to, 1)];
    return from && to ? [{ link, from, to, name: `${from.text} – ${to.text}` }] : [];
  });
  const linesOf = (card: Card) => lines.filter(({ from, to }) => from === card || to === card);

  const tint = (from?: Card) =>
    from && ({ "--hue": HUES[cards.indexOf(from) % HUES.length] } as CSSProperties);

  function unlink({ link, name }: (typeof lines)[number]) {
    onUnlink(link);
    announce(t("board.unlinked", { name }));
  }

  function choose(card: Card) {
    if (card === held) return hold(undefined);
    if (!held || (across && held.column === card.column)) return hold(cards.indexOf(card));
    hold(undefined);
    const made = linesOf(card).find((line) => linesOf(held).includes(line));
    if (made) return unlink(made);
    const [from, to] = across && held.column === 1 ? [card, held] : [held, card];
    onLink({ from: from.id, to: to.id });
    announce(t("board.linked", { name: `${from.text} – ${to.text}` }));
  }

  function draw(card: Card) {
    const at = cards.indexOf(card);
    const others = linesOf(card).map(({ from, to }) => (from === card ? to : from).text);
    return (
      <div key={card.id} className={styles.slot}>
        <button
          type="button"
          className={styles.card}
          aria-pressed={card === held}
          aria-describedby={`${id}-${at}`}
          data-linked={others.length > 0 || undefined}
          style={tint(linesOf(card)[0]?.from)}
          onClick={() => choose(card)}
          onKeyDown={({ key }) => key === "Escape" && hold(undefined)}
        >
          <span lang={lang}>
            {card.body ? (
              <>
                <strong>{card.text}</strong> {card.body}
              </>
            ) : (
              card.text
            )}
          </span>
          {across && card.column === 0 && <Mark of={card.id} />}
        </button>
        <span id={`${id}-${at}`} hidden>
          {others.length > 0 && t("board.linkedTo", { others: format.list(others) })}
        </span>
      </div>
    );
  }

  const column = (side: number) => (
    <div
      className={styles.column}
      data-side={side}
      role={headings && "group"}
      aria-label={headings?.[side]}
    >
      {cards.filter((card) => card.column === side).map(draw)}
    </div>
  );

  return (
    <>
      <HowTo>{props.howTo}</HowTo>
      <div ref={board} className={styles.board} data-single={right.length === 0 || undefined}>
        {headings?.map((heading, side) => (
          <span key={side} className={styles.heading} data-side={side} aria-hidden>
            {heading}
          </span>
        ))}
        {column(0)}
        <div className={styles.gutter}>
          <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
            {lines.map(({ from, to }) => (
              <path
                key={`${cards.indexOf(from)} ${cards.indexOf(to)}`}
                d={curve(from, to)}
                style={tint(from)}
                data-faint={(held && held !== from && held !== to) || undefined}
              />
            ))}
          </svg>
        </div>
        {right.length > 0 && column(1)}
      </div>
      {wanted !== undefined && (
        <strong className={styles.tally}>
          {t("board.tally", { count: lines.length, total: wanted })}
        </strong>
      )}
      {detail && lines.length > 0 && (
        <ul className={styles.links} aria-label={t("board.links")}>
          {lines.map((line) => (
            <li key={`${cards.indexOf(line.from)} ${cards.indexOf(line.to)}`}>
              <div>
                {detail(
                  line.link,
                  <span>
                    <span lang={lang}>{line.name}</span> <Mark of={line.name} />
                    <Mark of={`${line.to.text} – ${line.from.text}`} />
                  </span>,
                )}
              </div>
              {!isDisabled && (
                <IconButton
                  icon={X}
                  size="sm"
                  label={t("remove", { name: line.name })}
                  onPress={() => {
                    // The button is about to go, and the focus would go with it.
                    const buttons = board.current?.querySelectorAll("button");
                    buttons?.[cards.indexOf(line.from)]?.focus({ preventScroll: true });
                    unlink(line);
                  }}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      <Announcement>{news}</Announcement>
    </>
  );
}

/** A column's rows are equally tall, so a line needs no measuring. Long loops reach further out. */
function curve(from: Card, to: Card): string {
  const reach = 0.35 + Math.abs(from.height - to.height);
  const bend = from.column === to.column ? Math.abs(from.column - reach) : 0.5;
  return `M${from.column} ${from.height}C${bend} ${from.height} ${bend} ${to.height} ${to.column} ${to.height}`;
}
