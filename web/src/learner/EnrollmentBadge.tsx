import { CalendarClock, CircleCheck } from "lucide-react";
import type { Schemas } from "../api/client";
import { Badge } from "../design";
import { useFormat } from "../i18n/format";
import { useText } from "./text";

/** When it was completed, or when it is due. */
export function EnrollmentBadge({ enrollment }: { enrollment: Schemas["Enrollment"] }) {
  const t = useText();
  const format = useFormat();
  const { completed_at, deadline, standing } = enrollment;
  if (completed_at) {
    return (
      <Badge tone="success" icon={CircleCheck}>
        {t("completedOn", { date: format.date(completed_at) })}
      </Badge>
    );
  }
  if (enrollment.excused) return <Badge>{t("excused")}</Badge>;
  if (!deadline) return null;
  const late = standing?.status === "overdue";
  return (
    <Badge
      tone={late || standing?.status === "expired" ? "danger" : "neutral"}
      icon={CalendarClock}
    >
      {t(late ? "overdue" : "due", { date: format.date(deadline) })}
    </Badge>
  );
}
