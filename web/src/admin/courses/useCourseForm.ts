import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { api, bodyOf, type Schemas } from "../../api/client";
import { hasCode } from "../../api/errors";
import { useDraft } from "../../session/useDraft";

interface Plan<Fields> {
  name: string;
  fields: Fields;
  course: (fields: Fields) => Schemas["NewCourse"];
  /** Starts what fills the course. */
  fill?: (params: { path: { course_id: string } }, fields: Fields) => Promise<unknown>;
  onCreated: () => void;
}

/** What is typed for a new course, and the write that creates it and opens it. */
export function useCourseForm<Fields extends object>(plan: Plan<Fields>) {
  const navigate = useNavigate();
  // The id is kept, so that trying again after a failed start makes no second course.
  const [draft, setDraft, discard] = useDraft(plan.name, { ...plan.fields, courseId: "" });
  const create = useMutation({
    mutationFn: async () => {
      const body = plan.course(draft);
      const courseId = draft.courseId || (await bodyOf(api.POST("/api/v1/courses", { body }))).id;
      setDraft({ ...draft, courseId });
      await plan.fill?.({ path: { course_id: courseId } }, draft);
      await navigate(`/admin/courses/${courseId}`);
      discard();
      plan.onCreated();
    },
    onError: (error) => {
      // The course of the failed start has been deleted since.
      if (hasCode(error, "not_found")) setDraft({ ...draft, courseId: "" });
    },
  });
  return { draft, change: (some: Partial<Fields>) => setDraft({ ...draft, ...some }), create };
}
