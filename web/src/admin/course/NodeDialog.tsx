import { Checkbox, FormDialog, Grid, Select, TextArea, TextField } from "../../design";
import { useFormat } from "../../i18n/format";
import { CheckList, toggled } from "../parts/CheckList";
import { CriticalityField } from "./CriticalityField";
import { JobsField } from "./JobsField";
import { type NodeUpdate, type Schema, type SchemaNode, useSaveNodes } from "./schema";
import { useEdit } from "./seen";
import { SectionPicker } from "./SectionPicker";
import { useText } from "./text";

const FORMATS = ["explanation", "exercise", "chart", "mixed"] as const;
const THRESHOLDS = [0.6, 0.7, 0.8, 0.85, 0.9, 1];

interface Props {
  schema: Schema;
  /** Left out for a new one. */
  node?: SchemaNode;
  onClose: () => void;
}

export function NodeDialog({ schema, node, onClose }: Props) {
  const t = useText();
  const format = useFormat();
  const {
    fields: draft,
    change,
    discard,
    seen,
  } = useEdit<NodeUpdate>(
    `node.${node?.id ?? schema.course_id}`,
    node ?? {
      title: "",
      criticality: "required",
      source_document_id: schema.new_document_id ?? schema.source_document_id,
    },
    schema.draft_version,
  );
  const finish = () => {
    discard();
    onClose();
  };
  const save = useSaveNodes(schema, finish, seen);
  const others = schema.nodes.filter(({ id }) => id !== node?.id);
  const needs = draft.prerequisite_node_ids ?? [];
  const kept = draft.source_parts ?? [];
  const parts = (node?.source_parts ?? []).filter(({ section }) =>
    draft.source_headings?.includes(section),
  );
  const thresholds = [...new Set([...THRESHOLDS, node?.mastery_threshold ?? 1])].sort();
  return (
    <FormDialog
      wide
      title={node ? t("node.edit", { title: node.title }) : t("node.add")}
      write={save}
      onSubmit={() =>
        save.mutate(
          node ? schema.nodes.map((it) => (it === node ? draft : it)) : [...others, draft],
        )
      }
      onClose={onClose}
      onCancel={finish}
    >
      <TextField
        label={t("node.title")}
        isRequired
        maxLength={200}
        value={draft.title}
        onChange={(title) => change({ title })}
      />
      <TextArea
        label={t("node.summary")}
        rows={2}
        maxLength={2000}
        value={draft.summary ?? ""}
        onChange={(summary) => change({ summary })}
      />
      <TextField
        label={t("node.outcome")}
        maxLength={2000}
        value={draft.outcome ?? ""}
        onChange={(outcome) => change({ outcome })}
      />
      <CriticalityField
        value={draft.criticality ?? "required"}
        onChange={(criticality) => change({ criticality, mastery_threshold: null })}
      />
      <JobsField
        chosen={draft.job_titles ?? []}
        saved={node?.job_titles ?? []}
        onChange={(job_titles) => change({ job_titles })}
      />
      <SectionPicker
        documentId={draft.source_document_id}
        chosen={draft.source_headings ?? []}
        onChange={(source_document_id, source_headings) =>
          change({ source_document_id, source_headings })
        }
      />
      {parts.map((part) => (
        <Checkbox
          key={part.section}
          description={t("node.partHint")}
          isSelected={kept.some(({ section }) => section === part.section)}
          onChange={(on) => {
            const rest = kept.filter(({ section }) => section !== part.section);
            change({ source_parts: on ? [...rest, part] : rest });
          }}
        >
          {t("node.part", { section: part.section.split(" > ").at(-1) ?? "" })}
        </Checkbox>
      ))}
      {others.length > 0 && (
        <CheckList label={t("node.prerequisites")}>
          {others.map(({ id, title }) => (
            <Checkbox
              key={id}
              isSelected={needs.includes(id)}
              onChange={(on) => change({ prerequisite_node_ids: toggled(needs, [id], on) })}
            >
              {title}
            </Checkbox>
          ))}
        </CheckList>
      )}
      <Checkbox
        isSelected={draft.skippable ?? true}
        onChange={(skippable) => change({ skippable })}
      >
        {t("node.skippable")}
      </Checkbox>
      <Grid>
        <Select
          label={t("format.label")}
          options={FORMATS.map((value) => ({ value, label: t(`format.${value}`) }))}
          value={draft.default_ui_format ?? "explanation"}
          onChange={(default_ui_format) => change({ default_ui_format })}
        />
        <Select
          label={t("node.threshold")}
          options={[
            { value: "", label: t("node.thresholdDefault") },
            ...thresholds.map((share) => ({ value: String(share), label: format.percent(share) })),
          ]}
          value={String(draft.mastery_threshold ?? "")}
          onChange={(share) => change({ mastery_threshold: Number(share) || null })}
        />
        <TextField
          label={t("node.minutes")}
          inputMode="numeric"
          value={String(draft.estimated_minutes ?? "")}
          onChange={(typed) =>
            change({ estimated_minutes: Math.min(parseInt(typed), 600) || null })
          }
        />
      </Grid>
    </FormDialog>
  );
}
