import type { ElementNode } from "@openuidev/lang-core";
import { useRenderNode } from "@openuidev/react-lang";
import { Lightbulb, PencilLine } from "lucide-react";
import { use } from "react";
import { Banner, Card as Panel } from "../design";
import { useLanguage } from "../i18n";
import type { Question } from "../questions";
import { QuizContext, RevealedContext } from "./context";
import styles from "./lesson.module.css";
import { InlineMarkdown } from "./Markdown";
import { useText } from "./text";
import { isWordy, TextTable, withListed } from "./TextTable";

interface Container {
  id?: string;
  children: unknown[];
}

/** Keyed by name, so that a block keeps its state when another arrives above it. */
export function Stack({ id, children, gap }: Container & { gap: string }) {
  const draw = useRenderNode();
  const revealed = use(RevealedContext);
  const blocks = (children.filter(Boolean) as ElementNode[]).slice(
    0,
    id === "root" ? revealed : Infinity,
  );
  return (
    <div className={styles.stack} data-gap={gap}>
      {blocks.map((block, index) => (
        <div
          key={block.statementId ?? index}
          data-block={block.statementId}
          data-kind={block.typeName}
        >
          {draw(block)}
        </div>
      ))}
    </div>
  );
}

export function Card({ title, ...container }: Container & { title: string }) {
  return (
    <Panel className={styles.card}>
      {title && (
        <h2>
          <InlineMarkdown text={title} />
        </h2>
      )}
      <Stack {...container} gap="sm" />
    </Panel>
  );
}

export function TextContent({
  text,
  variant,
}: {
  text: string;
  variant: "body" | "lead" | "caption";
}) {
  return (
    <p data-variant={variant}>
      <InlineMarkdown text={text} />
    </p>
  );
}

export function Callout({ tone, text }: { tone: "info" | "warn" | "success"; text: string }) {
  const t = useText();
  return (
    <Banner role="note" tone={tone} icon={tone === "info" ? Lightbulb : undefined}>
      <span className="visually-hidden" lang={useLanguage()}>
        {t(`callout.${tone}`)}{" "}
      </span>
      <InlineMarkdown text={text} />
    </Banner>
  );
}

export function StepSequence({ title, steps }: { title: string; steps: string[] }) {
  return (
    <>
      {title && (
        <h2>
          <InlineMarkdown text={title} />
        </h2>
      )}
      <ol className={styles.steps}>
        {steps.map((step, index) => (
          <li key={index}>
            <InlineMarkdown text={step} />
          </li>
        ))}
      </ol>
    </>
  );
}

const FIGURE = /^[-+−$€£]?\s?\d[\d.,\s]*[%$€£]?$/;

export function Table({ headers, rows }: { headers: string[]; rows: string[][] }) {
  const numeric = headers.map(
    (_, column) => (column > 0 && rows.every((row) => FIGURE.test(row[column] ?? ""))) || undefined,
  );
  return (
    <TextTable wordy={isWordy(rows)}>
      <thead>
        <tr>
          {headers.map((header, column) => (
            <th key={column} scope="col" data-numeric={numeric[column]}>
              <InlineMarkdown text={header} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first = "", ...cells], row) => (
          <tr key={row}>
            <th scope="row" data-label={headers[0]}>
              <InlineMarkdown text={first} />
            </th>
            {cells.map((cell, column) => (
              <td key={column} data-label={headers[column + 1]} data-numeric={numeric[column + 1]}>
                {cell && <InlineMarkdown text={withListed(cell)} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </TextTable>
  );
}

export function CodeBlock({ code }: { code: string }) {
  return (
    <pre>
      <code>{code}</code>
    </pre>
  );
}

export function QuizItem({ item_id, item_type, question, options }: Question) {
  const t = useText();
  const draw = use(QuizContext);
  return (
    <Panel lang={useLanguage()}>
      <p className={styles.eyebrow}>
        <PencilLine />
        {t("practice")}
      </p>
      {draw({ item_id, item_type, question, options })}
    </Panel>
  );
}
