import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { $api, api, type Schemas } from "../../api/client";
import { ErrorBanner, FormDialog, Muted, Select, TextArea, TextField, toast } from "../../design";
import { useDraft } from "../../session/useDraft";
import { useText } from "../../observing/text";

interface Props {
  courseId: string;
  saved?: Schemas["Checklist"];
  onClose: () => void;
}

const asLines = (steps: string[]) => steps.map((step) => step.replace(/\s+/g, " ")).join("\n");

export function ChecklistDialog({ courseId: course_id, saved, onClose }: Props) {
  const t = useText();
  const [draft, setDraft, discard] = useDraft(`checklist.${saved?.id ?? course_id}`, {
    title: saved?.title ?? "",
    lines: asLines(saved?.steps ?? []),
    version: saved?.version ?? 0,
  });
  const { title, lines, version } = draft;
  const steps = lines.split("\n").filter((line) => line.trim());
  const finish = () => (discard(), onClose());
  const write = useMutation({
    mutationFn: async () => {
      await (saved
        ? api.PUT("/api/v1/courses/{course_id}/checklists/{checklist_id}", {
            params: { path: { course_id, checklist_id: saved.id } },
            body: { title, steps, version },
          })
        : api.POST("/api/v1/courses/{course_id}/checklists", {
            params: { path: { course_id } },
            body: { title, steps },
          }));
    },
    onSuccess: () => (toast(t("edit.saved")), finish()),
  });
  return (
    <FormDialog
      wide
      title={t(saved ? "edit.edit" : "edit.add")}
      submitLabel={t("edit.save")}
      write={write}
      onSubmit={write.mutate}
      onClose={onClose}
      onCancel={finish}
    >
      {!saved && (
        <Procedures
          courseId={course_id}
          onChoose={(it) =>
            setDraft({ version, title: it.title.slice(0, 200), lines: asLines(it.steps) })
          }
        />
      )}
      <TextField
        label={t("edit.title")}
        isRequired
        maxLength={200}
        value={title}
        onChange={(title) => setDraft({ ...draft, title })}
      />
      <TextArea
        label={t("edit.steps")}
        description={t("edit.stepsHint")}
        isRequired
        rows={8}
        value={lines}
        onChange={(lines) => setDraft({ ...draft, lines })}
      />
      <Muted>{t("edit.effect")}</Muted>
    </FormDialog>
  );
}

function Procedures(props: { courseId: string; onChoose: (it: Schemas["Procedure"]) => void }) {
  const t = useText();
  const [chosen, choose] = useState("");
  const { data, error } = $api.useQuery("get", "/api/v1/courses/{course_id}/procedures", {
    params: { path: { course_id: props.courseId } },
  });
  if (!data?.items.length) return <ErrorBanner error={error} />;
  const options = data.items.map(({ title, steps }, at) => ({
    value: String(at),
    label: t("edit.procedure", { title, first: steps[0]?.slice(0, 40) ?? "", total: steps.length }),
  }));
  const procedure = (at: string) => (at ? data.items[Number(at)] : undefined);
  return (
    <Select
      label={t("edit.from")}
      description={procedure(chosen)?.lead_in ?? undefined}
      options={[{ value: "", label: t("edit.choose") }, ...options]}
      value={chosen}
      onChange={(at) => {
        choose(at);
        const found = procedure(at);
        if (found) props.onChoose(found);
      }}
    />
  );
}
