import { Award, BellRing } from "lucide-react";
import type { ReactNode } from "react";
import type { Schemas } from "../../api/client";
import { Button, Column, Dialog, DialogActions, LinkButton, Muted } from "../../design";
import { useFormat } from "../../i18n/format";
import { useIsReadOnly } from "../../session";
import type { Cell } from "./standing";
import { useFilter } from "./filter";
import { useText } from "./text";
import { useNudge } from "./useNudge";

export interface Opened {
  person: Schemas["MatrixRow"];
  course: Schemas["Column"];
  cell: Cell;
}

/** One person on one course: what their status means, and what a manager can do about it. */
export function StandingDialog({
  person,
  course,
  cell,
  onClose,
  children,
}: Opened & { onClose: () => void; children: ReactNode }) {
  const t = useText();
  const format = useFormat();
  const nudge = useNudge(onClose);
  const isReadOnly = useIsReadOnly();
  const isToday = !useFilter().filter.as_of;
  return (
    <Dialog isOpen title={person.full_name} onClose={onClose}>
      <Column gap={2}>
        <h3>{course.title}</h3>
        {children}
        <p>{t(`meaning.${cell.owed === "revoked" ? cell.owed : cell.status}`)}</p>
        {cell.owed === "retraining" && <p>{t("meaning.retraining")}</p>}
        {cell.record_id && cell.completed_on && (
          <p>{t("meaning.recorded", { date: format.date(cell.completed_on) })}</p>
        )}
        {person.manager_name && <Muted>{t("matrix.manager", { name: person.manager_name })}</Muted>}
        {cell.nudged_at && (
          <Muted>{t("nudge.last", { date: format.dateTime(cell.nudged_at) })}</Muted>
        )}
      </Column>
      <DialogActions error={nudge.error}>
        <LinkButton to={`/team/people/${person.id}`}>{t("person.all")}</LinkButton>
        {cell.certificate_id && (
          <LinkButton to={`/certificates/${cell.certificate_id}`} icon={Award}>
            {t("matrix.certificate")}
          </LinkButton>
        )}
        {cell.owed && isToday && !isReadOnly && (
          <Button
            variant="primary"
            icon={BellRing}
            isPending={nudge.isPending}
            onPress={() => nudge.mutate({ body: { user_id: person.id, course_id: course.id } })}
          >
            {t("nudge.one")}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
