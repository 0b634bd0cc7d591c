import { $api, type Schemas } from "../api/client";
import { useMe } from "../session";

export type Course = Schemas["NodeListRead"];
export type CourseNode = Schemas["NodeRead"];

export function useMyEnrollments() {
  return $api.useQuery("get", "/api/v1/enrollments", {
    params: { query: { user_id: useMe().id, limit: 500 } },
  });
}

export function useCourse(courseId: string) {
  return $api.useQuery("get", "/api/v1/courses/{course_id}/nodes", {
    params: { path: { course_id: courseId } },
  });
}

/** What is begun comes first, then what the certificate needs, and a paused check last. */
export function nextNode({ nodes }: Course): CourseNode | undefined {
  const open = nodes.filter((it) => !it.locked && !it.for_other_jobs && it.state !== "mastered");
  const workable = open.filter((node) => !node.reopens_at);
  const needed = neededIds(nodes);
  return (
    workable.find((node) => node.state !== "not_started") ??
    workable.find((node) => needed.has(node.id)) ??
    workable[0] ??
    open[0]
  );
}

/** The ids of the topics that are required, and of those on the way to them. */
export function neededIds(
  topics: Pick<CourseNode, "id" | "required" | "prerequisite_ids">[],
): Set<string> {
  const needed = new Set(topics.filter(({ required }) => required).map(({ id }) => id));
  // A set is walked to its end even as it grows.
  for (const id of needed) {
    topics.find((each) => each.id === id)?.prerequisite_ids.forEach((before) => needed.add(before));
  }
  return needed;
}

export function isNeeded({ nodes }: Course, node: CourseNode): boolean {
  return neededIds(nodes).has(node.id);
}

export function pathOf(course: Course, node?: CourseNode): string {
  return node ? `/learn/${course.course_id}/${node.id}` : `/learn/${course.course_id}`;
}

/** Completed while it was a fixed course, so its topics are not owed. */
export function completedByLessons({ enrollment, blocked_by }: Course): boolean {
  return enrollment.status === "completed" && blocked_by.length > 0;
}
