import { Archive, ArchiveRestore, Award, Pause, TextCursorInput, Trash2 } from "lucide-react";
import { useState } from "react";
import { api, type Schemas } from "../../api/client";
import { ValidityDialog } from "../../certificates/Validity";
import { Button, Confirm, ErrorBanner, FormDialog, TextField } from "../../design";
import { useDraft } from "../../session/useDraft";
import { DeleteCourse } from "../manuals/DeleteCourse";
import { ActionMenu } from "../parts/ActionMenu";
import { paramsOf, type Schema, useCourseWrite } from "./schema";
import { useText } from "./text";

const PATHS = {
  unvalidate: "/api/v1/courses/{course_id}/schema/unvalidate",
  archive: "/api/v1/courses/{course_id}/archive",
  restore: "/api/v1/courses/{course_id}/restore",
} as const;

export function CourseActions({
  schema,
  course,
  isAdmin,
}: {
  schema: Schema;
  course: Schemas["CourseRead"];
  /** Otherwise an author, who can only pause it. */
  isAdmin: boolean;
}) {
  const t = useText();
  const [asking, ask] = useState<"unvalidate" | "archive" | "rename" | "validity" | "delete">();
  const close = () => ask(undefined);
  const act = useCourseWrite(
    (action: keyof typeof PATHS) => api.POST(PATHS[action], { params: paramsOf(schema) }),
    close,
  );
  const deletion = { label: t("delete"), icon: Trash2, onAction: () => ask("delete") };
  const deleting = asking === "delete" && <DeleteCourse course={course} onClose={close} />;
  const canPause = schema.schema_status === "validated";
  if (!isAdmin && (schema.archived || !canPause)) return null;
  if (schema.archived) {
    return (
      <>
        <ErrorBanner error={act.error} />
        <Button
          size="sm"
          icon={ArchiveRestore}
          isPending={act.isPending}
          onPress={() => act.mutate("restore")}
        >
          {t("restore")}
        </Button>
        <ActionMenu label={t("more")} actions={[deletion]} />
        {deleting}
      </>
    );
  }
  return (
    <>
      <ActionMenu
        label={t("more")}
        actions={[
          isAdmin && {
            label: t("rename.action"),
            icon: TextCursorInput,
            onAction: () => ask("rename"),
          },
          isAdmin && { label: t("certificates"), icon: Award, onAction: () => ask("validity") },
          canPause && {
            label: t("unvalidate.action"),
            icon: Pause,
            onAction: () => ask("unvalidate"),
          },
          isAdmin && { label: t("archive.action"), icon: Archive, onAction: () => ask("archive") },
          isAdmin && deletion,
        ]}
      />
      {deleting}
      {asking === "validity" && <ValidityDialog courseId={schema.course_id} onClose={close} />}
      {asking === "rename" && <Rename schema={schema} onClose={close} />}
      {(asking === "archive" || asking === "unvalidate") && (
        <Confirm
          isOpen
          title={t(`${asking}.title`)}
          confirmLabel={t(`${asking}.confirm`)}
          isPending={act.isPending}
          error={act.error}
          onConfirm={() => act.mutate(asking)}
          onClose={close}
        >
          {asking === "unvalidate" && course.static_published_at
            ? t("unvalidate.toLessons")
            : t(`${asking}.body`)}
        </Confirm>
      )}
    </>
  );
}

function Rename({ schema, onClose }: { schema: Schema; onClose: () => void }) {
  const t = useText();
  const [title, setTitle, discard] = useDraft(`title.${schema.course_id}`, schema.title);
  const finish = () => (discard(), onClose());
  const write = useCourseWrite(
    () => api.PATCH("/api/v1/courses/{course_id}", { params: paramsOf(schema), body: { title } }),
    finish,
  );
  return (
    <FormDialog
      title={t("rename.action")}
      write={write}
      onSubmit={write.mutate}
      onClose={onClose}
      onCancel={finish}
    >
      <TextField
        label={t("rename.label")}
        isRequired
        maxLength={200}
        value={title}
        onChange={setTitle}
      />
    </FormDialog>
  );
}
