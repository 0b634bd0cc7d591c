import { $api } from "../api/client";

const PATH = "/api/v1/chat";

/** Sends a message on from the latest conversation about the node, or about none. */
export function useChat(nodeId?: string) {
  const turns = $api.useQuery("get", PATH, { params: { query: { node_id: nodeId } } });
  const sending = $api.useMutation("post", PATH);
  const send = (message: string, onSuccess: () => void, context?: string) => {
    const session_id = turns.data?.items[0]?.session_id;
    sending.mutate({ body: { message, context, session_id, node_id: nodeId } }, { onSuccess });
  };
  return { turns, sending, send };
}

export type ChatTurn = NonNullable<ReturnType<typeof useChat>["turns"]["data"]>["items"][number];
