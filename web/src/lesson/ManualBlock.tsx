import type { Schemas } from "../api/client";
import { useLanguage } from "../i18n";
import { useFormat } from "../i18n/format";
import { Picture } from "../pictures/Picture";
import { markerOf } from "./listMarkers";
import styles from "./provenance.module.css";
import { useText } from "./text";
import { isWordy, TextTable, withListed } from "./TextTable";

type Block = Schemas["Block"];
interface Props {
  block: Block;
  /** The lines to mark. */
  quotes?: readonly string[];
}

/** One block of a manual as it was read, and what it was before, if an author corrected it. */
export function ManualBlock({ block, quotes = [] }: Props) {
  return (
    <>
      <Shown block={block} quotes={quotes} />
      <Corrected correction={block.correction} />
    </>
  );
}

export function Corrected({ correction }: Pick<Block, "correction">) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  if (!correction) return null;
  return (
    <p className={styles.corrected}>
      <span lang={language}>{t("corrected", { date: format.dateTime(correction.at) })}</span>{" "}
      <del>{correction.was || "—"}</del>
    </p>
  );
}

function Shown({ block, quotes }: Required<Props>) {
  const text = block.text && <Marked text={block.text} quotes={quotes} />;
  if (block.picture) {
    return (
      <Picture hash={block.picture.hash} caption={block.text}>
        {text}
      </Picture>
    );
  }
  if (!text) return null;
  if (block.rows.length > 0) return <Rows rows={block.rows} quotes={quotes} />;
  if (block.kind === "code") return <pre className={styles.listing}>{text}</pre>;
  return (
    <p style={block.depth ? { marginInlineStart: `${block.depth * 1.25}em` } : undefined}>
      {markerOf(block)}
      {text}
    </p>
  );
}

function Marked({ text, quotes }: { text: string; quotes: readonly string[] }) {
  const escaped = quotes.filter(Boolean).map((it) => it.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const parts = escaped.length ? text.split(new RegExp(`(${escaped.join("|")})`)) : [text];
  return parts.map((part, at) => (at % 2 ? <mark key={at}>{part}</mark> : part));
}

function Rows({ rows, quotes }: { rows: Block["rows"]; quotes: readonly string[] }) {
  const [[title, ...beside] = [], second = []] = rows;
  const titled =
    rows.length > 2 &&
    !!title &&
    beside.length > 0 &&
    !beside.some(Boolean) &&
    second.every(Boolean);
  const [head = [], ...body] = rows.slice(titled ? 1 : 0);
  // A quote runs along one row, and its "5" must not be marked in the others.
  const cells = (row: string[]) => {
    const line = row.join(" | ").replace(/\s+/g, " ");
    const own = quotes.filter((it) => line.includes(it)).flatMap((it) => it.split(" | "));
    return row.map((cell, at) => (
      <Marked key={at} text={withListed(cell)} quotes={own.map(withListed)} />
    ));
  };
  return (
    <TextTable wordy={isWordy(rows)}>
      {titled && <caption>{title}</caption>}
      <thead>
        <tr>
          {cells(head).map((cell, at) =>
            head[at] ? (
              <th key={at} scope="col">
                {cell}
              </th>
            ) : (
              <td key={at} />
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {body.map((row, place) => (
          <tr key={place}>
            {cells(row).map((cell, at) => (
              <td key={at} data-label={head[at]}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </TextTable>
  );
}
