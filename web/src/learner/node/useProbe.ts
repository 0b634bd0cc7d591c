import { useQuery } from "@tanstack/react-query";
import { api, bodyOf } from "../../api/client";

/** Opens the topic's pre-test, or reads how it ended. */
export function useProbe(queryKey: string[], nodeId: string) {
  const params = { path: { node_id: nodeId } };
  return useQuery({
    queryKey,
    queryFn: () => bodyOf(api.POST("/api/v1/nodes/{node_id}/probe", { params })),
    staleTime: Infinity,
    gcTime: 0,
  });
}
