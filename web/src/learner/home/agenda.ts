import type { Schemas } from "../../api/client";
import type { Certificate } from "../../certificates/certificate";

export interface Entry {
  enrollment: Schemas["Enrollment"];
  /** The newest one for its course. */
  certificate?: Certificate;
  /** Its place in the first path that holds its course, from 1. */
  place?: { pathId: string; title: string; step: number; steps: number };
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

function placeIn(paths: Schemas["OwnPath"][], courseId: string): Entry["place"] {
  const path = paths.find(({ course_ids }) => course_ids.includes(courseId));
  if (!path) return undefined;
  const step = path.course_ids.indexOf(courseId) + 1;
  return { pathId: path.id, title: path.title, step, steps: path.course_ids.length };
}

/** The open courses of a path trade places among themselves, so that they come in its order. */
function inPathOrder(entries: Entry[]): Entry[] {
  const pathOf = ({ enrollment, place }: Entry) => enrollment.course_open && place?.pathId;
  return entries.map((entry) => {
    if (!pathOf(entry)) return entry;
    const fellows = entries.filter((other) => pathOf(other) === pathOf(entry));
    const ordered = [...fellows].sort((a, b) => (a.place?.step ?? 0) - (b.place?.step ?? 0));
    return ordered[fellows.indexOf(entry)] ?? entry;
  });
}

/** `certificates` are newest first. */
export function agenda(
  enrollments: Schemas["Enrollment"][],
  certificates: Certificate[],
  paths: Schemas["OwnPath"][] = [],
) {
  const entries = enrollments.map((enrollment) => ({
    enrollment,
    certificate: certificates.find(({ course_id }) => course_id === enrollment.course_id),
    place: placeIn(paths, enrollment.course_id),
  }));
  return {
    owed: inPathOrder(entries.filter(isOwed).sort((a, b) => urgency(a).localeCompare(urgency(b)))),
    completed: entries.filter((entry) => !isOwed(entry)),
  };
}
