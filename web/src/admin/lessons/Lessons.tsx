import { useParams } from "react-router";
import { QueryView } from "../../design";
import type { Schema } from "../course/schema";
import { Adaptive } from "./Adaptive";
import { useLessonsDraft } from "./draft";
import { GenerationOutcome, isRunning, useGeneration, Writing } from "./Generation";
import { LessonEditor } from "./LessonEditor";
import { Modules } from "./Modules";
import { Publishing } from "./Publishing";

/** The fixed side of a course: its outline, or the one lesson that the address names. */
export function Lessons({ schema }: { schema: Schema }) {
  const lessonId = useParams().nodeId;
  const query = useLessonsDraft(schema.course_id);
  const generation = useGeneration(schema.course_id).data;
  if (generation && isRunning(generation)) return <Writing generation={generation} />;
  return (
    <QueryView query={query}>
      {(draft) => {
        const lesson = draft.modules.flatMap((it) => it.lessons).find(({ id }) => id === lessonId);
        if (lesson) return <LessonEditor key={lesson.id} draft={draft} lesson={lesson} />;
        return (
          <>
            {generation && <GenerationOutcome draft={draft} generation={generation} />}
            {(draft.modules.length > 0 || draft.published_at) && (
              <Publishing draft={draft} schema={schema} />
            )}
            <Modules draft={draft} />
            {draft.published_at && !draft.archived && <Adaptive draft={draft} schema={schema} />}
          </>
        );
      }}
    </QueryView>
  );
}
