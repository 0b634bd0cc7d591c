import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { useSearchParams } from "react-router";
import { api, bodyOf, queryClient } from "../../api/client";
import { useWithdrawnLessons } from "../withdrawn/WithdrawnLessons";

function ask(nodeId: string, force: boolean) {
  const params = { path: { node_id: nodeId } };
  return bodyOf(api.POST("/api/v1/nodes/{node_id}/render", { params, body: { force } }));
}

/** Once a visit: asking again would replace a fallback under the reader's eyes. */
export function useLessonRequest(nodeId: string) {
  return useQuery({
    queryKey: ["lesson-request", nodeId],
    queryFn: () => ask(nodeId, false),
    staleTime: Infinity,
    gcTime: 0,
  });
}

/** Asks for another lesson, written for the learner as they stand now, and turns to it. */
export function useLessonUpdate(nodeId: string) {
  const [, setSearch] = useSearchParams();
  return useMutation({
    mutationFn: () => ask(nodeId, true),
    onSuccess: (requested) => {
      queryClient.setQueryData(["lesson-request", nodeId], requested);
      setSearch({ step: "lesson" });
    },
  });
}

/** Turns to another lesson if its author withdraws the one on the page. */
export function useReplacement(nodeId: string, renderId: string | undefined) {
  const withdrawn = useWithdrawnLessons().some(({ render_id }) => render_id === renderId);
  useEffect(() => {
    if (withdrawn) void queryClient.resetQueries({ queryKey: ["lesson-request", nodeId] });
  }, [withdrawn, nodeId]);
}
