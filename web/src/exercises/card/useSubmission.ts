import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, bodyOf, type Schemas } from "../../api/client";
import { useDraft } from "../../session/useDraft";
import type { ExerciseAnswer } from "../answers";

interface Draft {
  answer: ExerciseAnswer | null;
  /** Set once this very answer has been sent, so that sending it again costs no second attempt. */
  attemptId?: string;
}

/** The answer that the learner is working on, if they have changed anything since the last. */
export function useSubmission({ id, last, wording }: Schemas["ExerciseRead"]) {
  // An answer can hold the words of options, so each translation has a draft of its own.
  const [stored, store, discard] = useDraft<Draft | null>(`exercise.${id}.${wording}`, null);
  const [begunAt, begin] = useState<number>();
  // The server has this draft, though its reply may have been lost.
  const draft = last && stored?.attemptId === last.attempt_id ? null : stored;
  const sending = useMutation({
    mutationFn: (answer: ExerciseAnswer) => {
      const isRetry = JSON.stringify(draft?.answer) === JSON.stringify(answer);
      const attemptId = (isRetry && draft?.attemptId) || crypto.randomUUID();
      store({ answer, attemptId });
      const duration_ms = begunAt && Date.now() - begunAt;
      return bodyOf(
        api.POST("/api/v1/exercises/{exercise_id}/submit", {
          params: { path: { exercise_id: id } },
          body: { answer, attempt_id: attemptId, duration_ms, wording },
        }),
      );
    },
    onSuccess: () => begin(undefined),
  });
  return {
    draft,
    sending,
    discard,
    edit(this: void, answer: ExerciseAnswer | null) {
      begin(begunAt ?? Date.now());
      store({ answer });
    },
  };
}
