import { Fragment } from "react";
import type { Schemas } from "../api/client";
import { Eyebrow } from "../design";
import { MARKER, markerOf } from "./listMarkers";
import styles from "./provenance.module.css";
import { useText } from "./text";

type Fact = Schemas["Fact"];
type Section = Schemas["Section"];
type Block = Schemas["Block"];

/** A quote may run over several blocks, a line in each, with their numbers or letters in front. */
function linesOf(facts: readonly Fact[]): string[] {
  return facts.flatMap(({ quote }) => quote.split("\n").map((line) => line.replace(MARKER, "")));
}

function Marked({ block, quotes }: { block: Block; quotes: readonly string[] }) {
  const escaped = quotes.filter(Boolean).map((it) => it.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const parts = escaped.length
    ? block.text.split(new RegExp(`(${escaped.join("|")})`))
    : [block.text];
  return (
    <p style={block.depth ? { marginInlineStart: `${block.depth * 1.25}em` } : undefined}>
      {markerOf(block)}
      {parts.map((part, at) => (at % 2 ? <mark key={at}>{part}</mark> : part))}
    </p>
  );
}

/** The quoted blocks. An item brings its whole list, and the sentence that leads into that. */
function around(blocks: Block[], quotes: readonly string[]): Block[] {
  const groups: Block[][] = [];
  for (const block of blocks) {
    const last = groups.at(-1);
    if (last && (block.kind === "step" || block.kind === "bullet")) last.push(block);
    else groups.push([block]);
  }
  const quoted = ({ text }: Block) => quotes.some((quote) => text.includes(quote));
  return groups.filter((group) => group.some(quoted)).flat();
}

/** The paragraphs that a fact quotes, so that it is judged with what stands around it. */
export function Passage({
  sections,
  fact,
  lang,
}: {
  sections: Section[];
  fact: Fact;
  lang: string;
}) {
  const t = useText();
  const quotes = linesOf([fact]);
  const section = sections.find(({ path }) => path.join(" > ") === fact.section);
  const blocks = around(section?.blocks ?? [], quotes);
  const heading = section?.heading ?? fact.section;
  return (
    <div className={styles.source}>
      <Eyebrow>{fact.page ? t("onPage", { heading, page: fact.page }) : heading}</Eyebrow>
      <div lang={lang}>
        {blocks.map((block, at) => (
          <Marked key={at} block={block} quotes={quotes} />
        ))}
        {blocks.length === 0 && <mark>{fact.quote}</mark>}
      </div>
    </div>
  );
}

export function SourceText(props: { sections: Section[]; facts: Fact[]; lang?: string }) {
  const quotes = linesOf(props.facts.filter(({ required }) => required));
  return (
    <div className={styles.source}>
      <div lang={props.lang}>
        {props.sections.map(({ path, heading, blocks }) => (
          <Fragment key={path.join()}>
            <h3>{heading}</h3>
            {blocks.map((block, at) => (
              <Marked key={at} block={block} quotes={quotes} />
            ))}
          </Fragment>
        ))}
      </div>
    </div>
  );
}
