import { CalendarClock, CircleCheck, CircleX, TriangleAlert } from "lucide-react";
import type { Schemas } from "../../api/client";
import { useFormat } from "../../i18n/format";
import { useText } from "./text";

export type Cell = Schemas["Cell"];

export type Shown = Pick<Cell, "status" | "owed" | "started" | "date">;

export const STATUSES = ["valid", "due", "overdue", "expired"] as const;

export const LOOKS = {
  valid: { tone: "success", icon: CircleCheck },
  due: { tone: "info", icon: CalendarClock },
  overdue: { tone: "warn", icon: TriangleAlert },
  expired: { tone: "danger", icon: CircleX },
} as const;

/** The few words under a status: what is owed, and the date that matters. */
export function useDetails(): (cell: Shown) => string[] {
  const t = useText();
  const format = useFormat();
  return ({ status, owed, started, date }) => {
    const asked = owed === "first" ? (started ? "started" : "notStarted") : owed;
    return [
      asked && t(`owed.${asked}`),
      date && t(`date.${owed === "revoked" ? owed : status}`, { date: format.date(date) }),
    ].filter((detail) => detail !== null);
  };
}
