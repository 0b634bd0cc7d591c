import { Bell, X } from "lucide-react";
import { $api } from "../../api/client";
import { ErrorBanner, IconButton } from "../../design";
import styles from "./reminders.module.css";
import { useText } from "./text";

const TONES = {
  revoked: "danger",
  expired: "danger",
  overdue: "danger",
  due_soon: "warn",
  retraining: "warn",
  renewal: "warn",
  expiring: "warn",
  assigned: "info",
} as const;

/** A line at the top of its course's card, which has the dates and the way on. */
export function Reminder({ enrollmentId }: { enrollmentId: string }) {
  const t = useText();
  const reminder = $api
    .useQuery("get", "/api/v1/users/me/reminders")
    .data?.items.find(({ enrollment_id }) => enrollment_id === enrollmentId);
  const dismiss = $api.useMutation("delete", "/api/v1/users/me/reminders/{enrollment_id}");
  if (!reminder) return null;
  const { enrollment_id, course_title, kind, nudged_by } = reminder;
  return (
    <>
      <div role="note" className={styles.reminder} data-tone={TONES[kind]}>
        <Bell />
        <p>
          <strong>{t(`kinds.${kind}`)}</strong>
          {nudged_by && ` · ${t("nudged", { name: nudged_by })}`}
        </p>
        <IconButton
          icon={X}
          size="sm"
          label={t("dismiss", { course: course_title })}
          isPending={dismiss.isPending}
          onPress={() => dismiss.mutate({ params: { path: { enrollment_id } } })}
        />
      </div>
      <ErrorBanner error={dismiss.error} />
    </>
  );
}
