import { $api, api, type Schemas } from "../../api/client";
import { paramsOf, tabPath } from "../course/schema";
import { type Seen, useDraftWrite } from "../course/seen";

export type Draft = Schemas["DraftRead"];
export type Module = Draft["modules"][number];
export type Lesson = Module["lessons"][number];
export type Exercise = Lesson["exercises"][number];

export function useLessonsDraft(courseId: string) {
  return $api.useQuery("get", "/api/v1/courses/{course_id}/modules", {
    params: { path: { course_id: courseId } },
  });
}

/** Saves the modules as the whole draft, unless that would undo what someone else changed. */
export function useSaveModules(
  draft: Draft,
  onDone?: () => void,
  seen: Seen<Module[]> = draft.draft_version,
) {
  return useDraftWrite(
    seen,
    (query, modules: Module[]) =>
      api.PUT("/api/v1/courses/{course_id}/modules", {
        params: { ...paramsOf(draft), query },
        body: { modules },
      }),
    onDone,
  );
}

export function editorPath(draft: Draft, lessonId?: string): string {
  return tabPath(draft, "lessons", lessonId);
}
