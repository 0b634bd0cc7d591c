import { useQuery } from "@tanstack/react-query";
import { $api, type Schemas } from "../../api/client";

const POLL_MS = 1500;

function queryFor(exerciseId: string) {
  return $api.queryOptions("get", "/api/v1/exercises/{exercise_id}", {
    params: { path: { exercise_id: exerciseId } },
  });
}

function awaitsWorker({ last, conversation, recording }: Schemas["ExerciseRead"]): boolean {
  return (
    last?.status === "grading" ||
    Boolean(conversation?.replying) ||
    recording?.status === "measuring"
  );
}

/** The exercise and the learner's standing, asked for again while a worker has something to add. */
export function useExercise(exerciseId: string) {
  return useQuery({
    ...queryFor(exerciseId),
    refetchInterval: ({ state }) => (state.data && awaitsWorker(state.data) ? POLL_MS : false),
  });
}
