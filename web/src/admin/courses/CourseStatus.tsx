import type { Schemas } from "../../api/client";
import { Badge } from "../../design";
import { useText } from "./text";

export function CourseStatus({ course }: { course: Schemas["CourseRead"] }) {
  const t = useText();
  if (course.archived) return <Badge>{t("status.archived")}</Badge>;
  if (course.recorded_only && !course.open)
    return <Badge tone="info">{t("status.recorded")}</Badge>;
  const status = course.open ? "validated" : course.schema_status;
  const tone = { draft: "neutral", proposed: "warn", validated: "success" } as const;
  return (
    <>
      <Badge tone={tone[status]}>{t(`status.${status}`)}</Badge>
      {course.open && <Badge>{t(`delivery.${course.delivery_mode}`)}</Badge>}
    </>
  );
}
