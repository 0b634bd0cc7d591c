import { useState } from "react";
import { FormDialog, TextArea, TextField } from "../../design";
import { CriticalityField } from "../course/CriticalityField";
import type { SchemaNode } from "../course/schema";
import { useEdit } from "../course/seen";
import { Sections } from "../course/SectionPicker";
import { useText } from "./text";
import { type UpdateProps, useDecision } from "./update";

interface Props extends UpdateProps {
  /** The topic to edit, or else the section to make a new one from. */
  node?: SchemaNode;
  from?: { key: string; heading: string };
  onClose: () => void;
}

export function TopicDialog({ node, from, onClose, ...props }: Props) {
  const t = useText();
  const [nodeId] = useState(() => node?.id ?? crypto.randomUUID());
  const had = node?.source_headings ?? [];
  const {
    fields: topic,
    change: set,
    discard,
    seen,
  } = useEdit(
    `topic.${props.update.id}.${node?.id ?? from?.key}`,
    {
      title: node?.title ?? from?.heading ?? "",
      summary: node?.summary ?? "",
      outcome: node?.outcome ?? "",
      criticality: node?.criticality ?? "required",
      sections: from ? [from.key] : had,
    },
    props.schema.draft_version,
  );
  const finish = () => {
    discard();
    onClose();
  };
  const write = useDecision(props, finish, seen);
  const { sections, ...text } = topic;
  const remove_sections = had.filter((key) => !sections.includes(key));
  return (
    <FormDialog
      title={t(node ? "topic.edit" : "topic.create")}
      write={write}
      canSubmit={sections.length > 0}
      onSubmit={() => write.mutate({ nodeId, ...text, add_sections: sections, remove_sections })}
      onClose={onClose}
      onCancel={finish}
    >
      <TextField
        label={t("topic.title")}
        isRequired
        maxLength={200}
        value={topic.title}
        onChange={(title) => set({ title })}
      />
      <TextArea
        label={t("topic.summary")}
        isRequired
        maxLength={2000}
        value={topic.summary}
        onChange={(summary) => set({ summary })}
      />
      <TextField
        label={t("topic.outcome")}
        maxLength={2000}
        value={topic.outcome}
        onChange={(outcome) => set({ outcome })}
      />
      <CriticalityField
        value={topic.criticality}
        onChange={(criticality) => set({ criticality })}
      />
      <Sections
        documentId={props.update.document.id}
        chosen={sections}
        onChange={(_, chosen) => set({ sections: chosen })}
      />
    </FormDialog>
  );
}
