import { $api, type Schemas } from "../../api/client";

export type Path = Schemas["PathRead"];
export type PathLesson = Schemas["PathLesson"];

export function usePath(courseId: string) {
  return $api.useQuery("get", "/api/v1/courses/{course_id}/path", {
    params: { path: { course_id: courseId } },
  });
}

export function lessonsOf({ modules }: Path): PathLesson[] {
  return modules.flatMap(({ lessons }) => lessons);
}

/** None once the course is complete, however it was completed. */
export function nextLesson(path: Path): PathLesson | undefined {
  if (path.enrollment.status === "completed") return;
  return lessonsOf(path).find(({ id }) => id === path.next_lesson_id);
}

export function isDone({ missing }: Path, lesson: PathLesson): boolean {
  return lesson.completed && !missing.some(({ lesson_id }) => lesson_id === lesson.id);
}

export function linkTo({ course_id }: { course_id: string }, lessonId?: string | null): string {
  return lessonId ? `/learn/${course_id}/lessons/${lessonId}` : `/learn/${course_id}`;
}
