import { useMutation } from "@tanstack/react-query";
import { Pencil, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, bodyOf, type Schemas } from "../api/client";
import {
  Badge,
  Button,
  Column,
  ErrorBanner,
  FormDialog,
  Grid,
  IconButton,
  Muted,
  Row,
  TextArea,
  TextField,
} from "../design";
import { useDraft } from "../session/useDraft";
import styles from "./manual.module.css";
import { useText } from "./text";

/** A heading, with no `block`; a table, with `rows`; or any other block. */
interface Passage {
  section: number;
  block?: number;
  text?: string;
  rows?: string[][];
}

const samePlace = (one: Passage, other: Passage) =>
  one.section === other.section && one.block === other.block;

/** Kept in the tab until they are saved together, as each saving makes a copy of the manual. */
export function useCorrections(documentId: string) {
  const [all, set, discard] = useDraft<Passage[]>(`corrections.${documentId}`, []);
  const others = (place: Passage) => all.filter((it) => !samePlace(it, place));
  return {
    all,
    discard,
    at: (place: Passage) => all.find((it) => samePlace(it, place)),
    put: (passage: Passage) => set([...others(passage), passage]),
    drop: (place: Passage) => set(others(place)),
  };
}
export type Corrections = ReturnType<typeof useCorrections>;

interface Props {
  /** Left out while the manual is only being read. */
  corrections?: Corrections;
  read: Passage;
  children: (shown: Passage) => ReactNode;
}

export function Correctable({ corrections, read, children }: Props) {
  const t = useText();
  const [editing, edit] = useState(false);
  if (!corrections) return children(read);
  const pending = corrections.at(read);
  const words = [read.text, read.rows?.[0]?.join(", ")].find(Boolean)?.slice(0, 60) ?? "…";
  return (
    <div className={styles.correctable}>
      <div>
        {children(pending ?? read)}
        {pending && <Badge tone="warn">{t("correct.pending")}</Badge>}
      </div>
      <Column gap={1}>
        <IconButton
          size="sm"
          icon={Pencil}
          label={t("correct.edit", { words })}
          onPress={() => edit(true)}
        />
        {pending && (
          <IconButton
            size="sm"
            icon={Undo2}
            label={t("correct.undo", { words })}
            onPress={() => corrections.drop(read)}
          />
        )}
      </Column>
      {editing && (
        <Editor
          passage={pending ?? read}
          onClose={() => edit(false)}
          onDone={(passage) => {
            const same = JSON.stringify(passage) === JSON.stringify(read);
            corrections[same ? "drop" : "put"](passage);
            edit(false);
          }}
        />
      )}
    </div>
  );
}

function Editor(props: { passage: Passage; onDone: (to: Passage) => void; onClose: () => void }) {
  const t = useText();
  const [typed, type] = useState(props.passage);
  const { rows, text = "" } = typed;
  const setText = (text: string) => type({ ...typed, text });
  const setCell = (row: number, column: number, cell: string) =>
    type({
      ...typed,
      rows: rows?.map((cells, r) => cells.map((it, c) => (r === row && c === column ? cell : it))),
    });
  return (
    <FormDialog
      wide
      title={t("correct.title")}
      submitLabel={t("correct.done")}
      write={{ isPending: false, error: null }}
      onSubmit={() => props.onDone(typed)}
      onClose={props.onClose}
    >
      {rows ? (
        rows.map((cells, row) => (
          <Grid key={row} gap={2}>
            {cells.map((cell, column) => (
              <TextArea
                key={column}
                label={t("correct.cell", { row: row + 1, column: column + 1 })}
                rows={1}
                value={cell}
                onChange={(changed) => setCell(row, column, changed)}
              />
            ))}
          </Grid>
        ))
      ) : typed.block === undefined ? (
        <TextField
          label={t("correct.heading")}
          isRequired
          maxLength={200}
          value={text}
          onChange={setText}
        />
      ) : (
        <TextArea
          label={t("correct.text")}
          description={t("correct.textHint")}
          rows={6}
          value={text}
          onChange={setText}
        />
      )}
    </FormDialog>
  );
}

export function SaveCorrections(props: {
  documentId: string;
  corrections: Corrections;
  onSaved: (copy: Schemas["Document"]) => void;
}) {
  const t = useText();
  const { all, discard } = props.corrections;
  const save = useMutation({
    mutationFn: () =>
      bodyOf(
        api.POST("/api/v1/documents/{document_id}/corrections", {
          params: { path: { document_id: props.documentId } },
          body: { corrections: all },
        }),
      ),
    onSuccess: (copy) => (discard(), props.onSaved(copy)),
  });
  if (all.length === 0) return null;
  return (
    <Column gap={2} className={styles.saving}>
      <Muted>{t("correct.why")}</Muted>
      <ErrorBanner error={save.error} />
      <Row>
        <Button variant="primary" isPending={save.isPending} onPress={() => save.mutate()}>
          {t("correct.save", { count: all.length })}
        </Button>
      </Row>
    </Column>
  );
}
