import { Fragment } from "react";
import type { Schemas } from "../api/client";
import { Eyebrow } from "../design";
import { useLanguage } from "../i18n";
import { OriginalPage } from "../pictures/OriginalPage";
import { MARKER } from "./listMarkers";
import { Corrected, ManualBlock } from "./ManualBlock";
import styles from "./provenance.module.css";
import { useText } from "./text";

type Fact = Schemas["Fact"];
type Section = Schemas["Section"];
type Block = Schemas["Block"];

interface CitedManual {
  document_id: string | null;
  filename: string | null;
}

function Original(props: { manual?: CitedManual; page: number | null; quote: string }) {
  const { manual, page, quote } = props;
  const language = useLanguage();
  if (!manual?.document_id || !page || !/\.pdf$/i.test(manual.filename ?? "")) return null;
  return (
    <span lang={language}>
      <OriginalPage documentId={manual.document_id} page={page} quote={quote} />
    </span>
  );
}

/** A quote may run over several blocks, a line in each, with their numbers or letters in front. */
function linesOf(facts: readonly Fact[]): string[] {
  return facts.flatMap(({ quote }) => quote.split("\n").map((line) => line.replace(MARKER, "")));
}

/** The quoted blocks. An item brings its whole list, and the sentence that leads into that.
 * A picture comes with the text before it. */
function around(blocks: Block[], quotes: readonly string[]): Block[] {
  const groups: Block[][] = [];
  for (const block of blocks) {
    const last = groups.at(-1);
    if (last && ["step", "bullet", "picture"].includes(block.kind)) last.push(block);
    else groups.push([block]);
  }
  const quoted = ({ text }: Block) => quotes.some((quote) => text.includes(quote));
  return groups.filter((group) => group.some(quoted)).flat();
}

function cited(sections: Section[], facts: readonly Fact[]) {
  const section = sections.find(({ path }) => path.join(" > ") === facts[0]?.section);
  return { section, blocks: around(section?.blocks ?? [], linesOf(facts)) };
}

/** The facts in groups, so that no paragraph, list or table belongs to two of them. */
export function byPassage(sections: Section[], facts: readonly Fact[]): Fact[][] {
  const groups: { facts: Fact[]; blocks: Block[] }[] = [];
  for (const fact of facts) {
    const { blocks } = cited(sections, [fact]);
    const [first, ...rest] = groups.filter((it) => it.blocks.some((one) => blocks.includes(one)));
    if (!first) groups.push({ facts: [fact], blocks });
    for (const other of rest) groups.splice(groups.indexOf(other), 1);
    first?.facts.push(...rest.flatMap((it) => it.facts), fact);
    first?.blocks.push(...rest.flatMap((it) => it.blocks), ...blocks);
  }
  return groups.map((group) => group.facts);
}

/** The paragraphs that a fact quotes, so that it is judged with what stands around it. */
export function Passage({
  sections,
  fact,
  others = [],
  lang,
  manual,
}: {
  sections: Section[];
  fact: Fact;
  /** More facts of the same passage. */
  others?: Fact[];
  lang: string;
  manual?: CitedManual;
}) {
  const t = useText();
  const quotes = linesOf([fact, ...others]);
  const { section, blocks } = cited(sections, [fact, ...others]);
  const heading = section?.heading ?? fact.section;
  return (
    <div className={styles.source}>
      <Eyebrow>{fact.page ? t("onPage", { heading, page: fact.page }) : heading}</Eyebrow>
      <div lang={lang}>
        <Corrected correction={section?.correction} />
        {blocks.map((block, at) => (
          <ManualBlock key={at} block={block} quotes={quotes} />
        ))}
        {blocks.length === 0 && <mark>{fact.quote}</mark>}
      </div>
      <Original manual={manual} page={fact.page} quote={fact.quote} />
    </div>
  );
}

export function SourceText(props: {
  sections: Section[];
  facts: Fact[];
  lang?: string;
  manual?: CitedManual;
}) {
  const quotes = linesOf(props.facts.filter(({ required }) => required));
  return (
    <div className={styles.source}>
      <div lang={props.lang}>
        {props.sections.map(({ path, heading, correction, page, blocks }) => (
          <Fragment key={path.join()}>
            <h3>{heading}</h3>
            <Corrected correction={correction} />
            <Original manual={props.manual} page={page} quote={heading} />
            {blocks.map((block, at) => (
              <ManualBlock key={at} block={block} quotes={quotes} />
            ))}
          </Fragment>
        ))}
      </div>
    </div>
  );
}
