import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import { api, bodyOf } from "../../api/client";
import type { Answer } from "../../questions";

/** Sends answers to one question. An answer whose reply was lost goes again under the same id. */
export function useAnswer(nodeId: string, itemId: string, onSuccess: (passed: boolean) => void) {
  const unconfirmed = useRef(new Map<string, string>());
  // Another answer needs another id, or it would be shown with the first one's result.
  function attemptId(answer: Answer): string {
    const sent = JSON.stringify(answer);
    const id = unconfirmed.current.get(sent) ?? crypto.randomUUID();
    unconfirmed.current.set(sent, id);
    return id;
  }
  return useMutation({
    mutationFn: (answer: Answer) =>
      bodyOf(
        api.POST("/api/v1/nodes/{node_id}/answer", {
          params: { path: { node_id: nodeId } },
          body: { item_id: itemId, answer, attempt_id: attemptId(answer) },
        }),
      ),
    // The answer that masters a topic would otherwise end the check before its result is read.
    meta: { keepsScreen: true },
    onSuccess: ({ passed }) => {
      unconfirmed.current.clear();
      onSuccess(passed);
    },
  });
}
