import { Pencil, Trash2, Undo2 } from "lucide-react";
import { useState } from "react";
import { api } from "../../api/client";
import type { Notice } from "../../api/errors";
import { Button, ErrorBanner, FormDialog, IconButton, TextArea } from "../../design";
import { useDraftWrite, useEdit } from "../course/seen";
import { linesOf } from "../exercises/form";
import { Doubts } from "./Doubts";
import { NODE, type Reviewing } from "./material";
import styles from "./review.module.css";
import { useText } from "./text";
import { usePress } from "./usePress";

type Kind = "cases" | "common_errors";
type Props = Reviewing & { notices: readonly Notice[] };

/** What the writer of a lesson is told is true, besides the rules. */
export function Examples(props: Props) {
  return (["cases", "common_errors"] as const).map((kind) => (
    <List key={kind} kind={kind} {...props} />
  ));
}

function saveOf({ place }: Reviewing, kind: Kind) {
  return (query: { seen: number }, texts: string[]) =>
    api.PUT(`${NODE}/examples`, { params: { path: place, query }, body: { [kind]: texts } });
}

function List({ kind, notices, ...shared }: Props & { kind: Kind }) {
  const { material, lang, editable } = shared;
  const t = useText();
  const [editing, edit] = useState(false);
  const [texts, save] = [material[kind], saveOf(shared, kind)];
  const { press, was, undo, error, isPending } = usePress(
    material.draft_version,
    texts,
    save,
    save,
  );
  if (texts.length === 0 && !was) return null;
  const title = t(`examples.${kind}`);
  return (
    <div className={styles.examples} role="group" aria-label={title}>
      <div className={styles.heading}>
        <h3>{title}</h3>
        {was && (
          <Button size="sm" variant="quiet" icon={Undo2} isPending={isPending} onPress={undo}>
            {t("rule.undo")}
          </Button>
        )}
        {editable && (
          <IconButton
            icon={Pencil}
            size="sm"
            label={t("question.edit", { question: title })}
            onPress={() => edit(true)}
          />
        )}
      </div>
      <ErrorBanner error={error} />
      <ul className={styles.items}>
        {texts.map((text, at) => (
          <li key={at + text} className={styles.item}>
            {editable && (
              <span className={styles.actions}>
                <IconButton
                  icon={Trash2}
                  aria-disabled={isPending || undefined}
                  size="sm"
                  label={t("question.drop", { question: text })}
                  onPress={() => press(texts.toSpliced(at, 1))}
                />
              </span>
            )}
            <div className={styles.words}>
              <p lang={lang}>{text}</p>
              <Doubts flags={notices.filter(({ params }) => params?.text === text)} />
            </div>
          </li>
        ))}
      </ul>
      {editing && <ListDialog {...shared} kind={kind} onClose={() => edit(false)} />}
    </div>
  );
}

function ListDialog({ kind, onClose, ...shared }: Reviewing & { kind: Kind; onClose: () => void }) {
  const { place, material } = shared;
  const t = useText();
  const { fields, change, discard, seen } = useEdit(
    `${kind}.${place.node_id}`,
    { lines: material[kind].join("\n") },
    material.draft_version,
  );
  const finish = () => {
    discard();
    onClose();
  };
  const write = useDraftWrite(seen, saveOf(shared, kind), finish);
  return (
    <FormDialog
      title={t(`examples.${kind}`)}
      write={write}
      onSubmit={() => write.mutate(linesOf(fields.lines))}
      onClose={onClose}
      onCancel={finish}
    >
      <TextArea
        label={t("examples.lines")}
        rows={6}
        value={fields.lines}
        onChange={(lines) => change({ lines })}
      />
    </FormDialog>
  );
}
