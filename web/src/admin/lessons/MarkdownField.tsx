import { Bold, Heading2, ImagePlus, List, ListOrdered, Table2, TriangleAlert } from "lucide-react";
import { useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Column, IconButton, Row } from "../../design";
import fields from "../../design/Fields.module.css";
import { type Chosen, PicturePicker } from "../pictures/PicturePicker";
import styles from "./lessons.module.css";
import { useText } from "./text";

const lines = (mark: (place: number) => string) => (text: string) =>
  text
    .split("\n")
    .map((line, place) => mark(place) + line)
    .join("\n");

const MARKS = [
  { name: "heading", icon: Heading2, apply: lines(() => "## ") },
  { name: "bold", icon: Bold, apply: (text: string) => text.replace(/\S(?:.*\S)?/g, "**$&**") },
  { name: "list", icon: List, apply: lines(() => "- ") },
  { name: "steps", icon: ListOrdered, apply: lines((place) => `${place + 1}. `) },
  { name: "callout", icon: TriangleAlert, apply: lines(() => "> ") },
  { name: "table", icon: Table2, apply: asTable },
] as const;

/** Cells pasted from a spreadsheet or from Word are divided by tabs. */
function asTable(text: string): string {
  const [head = [], ...body] = text
    .trimEnd()
    .split("\n")
    .map((row) => row.replaceAll("|", "\\|").split("\t"));
  return [head, head.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function asPicture({ hash, caption }: Chosen): string {
  const title = caption && ` "${caption.replace(/["\\&]/g, "\\$&")}"`;
  return `![](picture:${hash}${title})`;
}

interface Props {
  lang: string;
  value: string;
  onChange: (value: string) => void;
  isDisabled: boolean;
}

/** Markdown for people who don't know it: each button marks what is selected, or adds a sample. */
export function MarkdownField({ lang, value, onChange, isDisabled }: Props) {
  const t = useText();
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const [choosing, choose] = useState(false);
  const write = (apply: (selected: string) => string, inline = false) => {
    const { selectionStart: start, selectionEnd: end } = area.current!;
    let [before, after] = [value.slice(0, start), value.slice(end)];
    if (!inline) {
      before = before.trim() && `${before.trimEnd()}\n\n`;
      after = `\n\n${after.trimStart()}`;
    }
    const marked = apply(value.slice(start, end));
    flushSync(() => onChange(before + marked + after));
    area.current!.focus();
    area.current!.setSelectionRange(before.length + marked.length, before.length + marked.length);
  };
  const mark = ({ name, apply }: (typeof MARKS)[number]) =>
    write((selected) => apply(selected || t(`marks.${name}Sample`)), name === "bold");
  const insert = (picture: Chosen) => {
    flushSync(() => choose(false));
    write((selected) => `${selected}\n\n${asPicture(picture)}`.trimStart());
  };
  return (
    <Column gap={1}>
      <Row justify="between">
        <label htmlFor={id} className={fields.label}>
          {t("lesson.text")}
        </label>
        <Row gap={1}>
          {MARKS.map((each) => (
            <IconButton
              key={each.name}
              size="sm"
              icon={each.icon}
              label={t(`marks.${each.name}`)}
              isDisabled={isDisabled}
              onPress={() => mark(each)}
            />
          ))}
          <IconButton
            size="sm"
            icon={ImagePlus}
            label={t("marks.picture")}
            isDisabled={isDisabled}
            onPress={() => choose(true)}
          />
        </Row>
      </Row>
      {choosing && <PicturePicker onChosen={insert} onClose={() => choose(false)} />}
      <textarea
        id={id}
        ref={area}
        lang={lang}
        rows={18}
        className={`${fields.control} ${styles.source}`}
        aria-describedby={`${id}-hint`}
        disabled={isDisabled}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      <span id={`${id}-hint`} className={fields.description}>
        {t("lesson.textHint")}
      </span>
    </Column>
  );
}
