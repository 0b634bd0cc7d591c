import type { Schemas } from "../../api/client";
import type { Certificate } from "../../certificates/certificate";

export interface Entry {
  enrollment: Schemas["Enrollment"];
  /** The newest one for its course. */
  certificate?: Certificate;
}

/** What was begun stays in sight even once nothing is owed. */
function isOwed({ enrollment }: Entry): boolean {
  return enrollment.status !== "completed" || Boolean(enrollment.standing?.owed);
}

/** What is required and can be done now comes first, then the nearest date, then what is already begun. */
function urgency({ enrollment }: Entry): string {
  const { excused, course_open, status, standing } = enrollment;
  return [!course_open, excused, standing?.date ?? "9999", status === "assigned"].join();
}

/** `certificates` are newest first. */
export function agenda(enrollments: Schemas["Enrollment"][], certificates: Certificate[]) {
  const entries = enrollments.map((enrollment) => ({
    enrollment,
    certificate: certificates.find(({ course_id }) => course_id === enrollment.course_id),
  }));
  return {
    owed: entries.filter(isOwed).sort((a, b) => urgency(a).localeCompare(urgency(b))),
    completed: entries.filter((entry) => !isOwed(entry)),
  };
}
