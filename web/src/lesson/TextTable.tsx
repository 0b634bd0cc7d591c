import type { ReactNode } from "react";
import type { ExtraProps } from "react-markdown";
import { Table } from "../design";
import styles from "./TextTable.module.css";
import { useText } from "./text";

type Rows = readonly (readonly string[])[];

// In characters.
const WORDY_ROW = 160;
const PHONE_WIDTH = 42;
const CELL_PADDING = 4;

/** On a phone each row becomes a card, if columns would be a word wide or out of sight. */
export function isWordy(rows: Rows): boolean {
  const widths: number[] = [];
  for (const [column, cell] of rows.flatMap((row) => [...row.entries()])) {
    for (const { length } of cell.split(/\s/)) {
      widths[column] = Math.max(widths[column] ?? 0, length + CELL_PADDING);
    }
  }
  const isTooWide = widths.reduce((sum, width) => sum + width, 0) > PHONE_WIDTH;
  return widths.length > 2 && (isTooWide || rows.some((row) => row.join("").length > WORDY_ROW));
}

/** A list inside a cell was read as one line. */
export const withListed = (cell: string) => cell.replace(/[ \n]• /g, "\n• ");

/** A table in a lesson or a manual. Each `td` names its column in `data-label`. */
export function TextTable({ wordy, children }: { wordy: boolean; children: ReactNode }) {
  return (
    <div className={styles.frame} data-wordy={wordy || undefined}>
      <Table label={useText()("table")}>{children}</Table>
    </div>
  );
}

type Element = NonNullable<ExtraProps["node"]>;
type Node = Element["children"][number];

const childrenOf = (node: Node): Node[] => ("children" in node ? node.children : []);
const textOf = (node: Node): string =>
  node.type === "text" ? node.value : childrenOf(node).map(textOf).join("");

function within(node: Node, ...tags: string[]): Element[] {
  return childrenOf(node).flatMap((child) =>
    child.type === "element" && tags.includes(child.tagName) ? [child] : within(child, ...tags),
  );
}

/** For Markdown: gives its tables what `TextTable` needs. */
export function labelledTables() {
  return (root: Node) => {
    for (const table of within(root, "table")) {
      const rows = within(table, "tr").map((row) => within(row, "th", "td"));
      const texts = rows.map((cells) => cells.map(textOf));
      table.properties.dataWordy = isWordy(texts);
      for (const [column, cell] of rows.slice(1).flatMap((cells) => [...cells.entries()])) {
        cell.properties.dataLabel = texts[0]?.[column];
        for (const it of cell.children) if (it.type === "text") it.value = withListed(it.value);
      }
    }
  };
}
