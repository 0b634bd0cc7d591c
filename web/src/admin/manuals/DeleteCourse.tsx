import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate } from "react-router";
import { $api, api, refresh, type Schemas } from "../../api/client";
import { Checkbox, Column, Confirm, toast } from "../../design";
import { useText } from "./text";

const MANUAL = "/api/v1/documents/{document_id}";

/** Offers to delete the course's manual in the same go, if nothing else uses it. */
export function DeleteCourse(props: { course: Schemas["CourseRead"]; onClose: () => void }) {
  const { id: course_id, title: name, source_document_id } = props.course;
  const t = useText();
  const navigate = useNavigate();
  const [withManual, setWithManual] = useState(false);
  const path = { document_id: source_document_id ?? "" };
  const { data: manual } = $api.useQuery(
    "get",
    MANUAL,
    { params: { path } },
    { enabled: source_document_id !== null },
  );
  const [only, ...others] = manual?.courses ?? [];
  const offered = manual && only?.on_delete === "deleted" && others.length === 0;
  const remove = useMutation({
    // Reading the course again before leaving its screen would show that there is no such course.
    meta: { keepsScreen: true },
    mutationFn: async () => {
      await (offered && withManual
        ? api.DELETE(MANUAL, { params: { path, query: { most_courses: 1 } } })
        : api.DELETE("/api/v1/courses/{course_id}", { params: { path: { course_id } } }));
      toast(t("delete.done", { name }));
      await navigate("/admin/courses", { replace: true });
    },
    onSettled: () => void refresh(),
  });
  return (
    <Confirm
      danger
      isOpen
      title={t("delete.title", { name })}
      confirmLabel={t(offered && withManual ? "course.confirmBoth" : "course.confirm")}
      isPending={remove.isPending}
      error={remove.error}
      onConfirm={remove.mutate}
      onClose={props.onClose}
    >
      <Column gap={3}>
        <p>{t("course.body")}</p>
        {offered ? (
          <Checkbox
            description={t("course.manualTooHint")}
            isSelected={withManual}
            onChange={setWithManual}
          >
            {t("course.manualToo", { name: manual.filename })}
          </Checkbox>
        ) : (
          manual && <p>{t("course.manualStays", { name: manual.filename })}</p>
        )}
      </Column>
    </Confirm>
  );
}
