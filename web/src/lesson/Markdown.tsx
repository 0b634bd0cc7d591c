import type { ComponentProps } from "react";
import ReactMarkdown, {
  type Components,
  defaultUrlTransform,
  type ExtraProps,
} from "react-markdown";
import remarkGfm from "remark-gfm";
import { Picture } from "../pictures/Picture";
import styles from "./lesson.module.css";
import { MARKER, TICK } from "./listMarkers";
import { labelledTables, TextTable } from "./TextTable";

/** Syntax that is switched off stays on the page as the characters that were written. */
function without(...constructs: string[]) {
  return function (this: { data: () => object }) {
    const data: { micromarkExtensions?: object[] } = this.data();
    (data.micromarkExtensions ??= []).push({ disable: { null: constructs } });
  };
}

const NEVER = [
  "htmlFlow",
  "htmlText",
  "definition",
  "characterReference",
  "codeIndented",
  "strikethrough",
  "tasklistCheck",
  "gfmFootnoteDefinition",
];
// In a manual's own text, a row of dashes is a row of dashes.
const RULES = ["thematicBreak", "setextUnderline"];
const AUTHORED_SYNTAX = [remarkGfm, without(...NEVER)];
const BLOCK_SYNTAX = [remarkGfm, without(...NEVER, ...RULES)];
const INLINE_SYNTAX = [
  without(...NEVER, ...RULES, "labelStartImage", "headingAtx", "list", "blockQuote", "codeFenced"),
];

function Link({ href = "", children }: ComponentProps<"a">) {
  if (!/^(https:\/\/|mailto:)/i.test(href)) return children;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

const STORED = /^picture:([0-9a-f]{64})$/;
const address = (url: string) => (STORED.test(url) ? url : defaultUrlTransform(url));

/** Only a picture that SkillNet holds is shown. One on another site is never fetched. */
function Image({ src = "", alt, title }: ComponentProps<"img">) {
  const hash = STORED.exec(src)?.[1];
  return hash ? <Picture hash={hash} alt={alt} caption={title} /> : <Link href={src}>{alt}</Link>;
}

/** A figure may not stand inside a `p`. */
function Paragraph({ node, children }: ComponentProps<"p"> & ExtraProps) {
  const pictured = node?.children.some((it) => it.type === "element" && it.tagName === "img");
  return pictured ? <div>{children}</div> : <p>{children}</p>;
}

function LessonTable({ node, children }: ComponentProps<"table"> & ExtraProps) {
  return <TextTable wordy={!!node?.properties.dataWordy}>{children}</TextTable>;
}

/** Markdown has no lettered lists: a bullet that opens with "b)" or a box shows that alone. */
function Item({ node, children }: ComponentProps<"li"> & ExtraProps) {
  let first = node?.children.find((it) => it.type !== "text" || it.value.trim());
  while (first?.type === "element") first = first.children[0];
  const text = first?.value ?? "";
  return <li data-marked={MARKER.test(text) || TICK.test(text) || undefined}>{children}</li>;
}

// The screen's own title is the h1.
const BLOCK_PARTS: Components = {
  a: Link,
  h1: "h2",
  img: Image,
  li: Item,
  p: Paragraph,
  table: LessonTable,
};
const INLINE_PARTS: Components = { a: Link, p: ({ children }) => children };

/** Bold, italic, code and links within a sentence. "> 5 kg" and "1. Open" stay as they are. */
export function InlineMarkdown({ text }: { text: string }) {
  return (
    <span className={styles.inline}>
      <ReactMarkdown remarkPlugins={INLINE_SYNTAX} components={INLINE_PARTS}>
        {text}
      </ReactMarkdown>
    </span>
  );
}

/** Passages with headings, lists, quotes, tables and pictures. */
export function Markdown({ content, authored }: { content: string; authored?: boolean }) {
  return (
    <div className={styles.prose}>
      <ReactMarkdown
        remarkPlugins={authored ? AUTHORED_SYNTAX : BLOCK_SYNTAX}
        rehypePlugins={[labelledTables]}
        components={BLOCK_PARTS}
        urlTransform={address}
      >
        {content}
      </ReactMarkdown>
    </div>
  );
}
