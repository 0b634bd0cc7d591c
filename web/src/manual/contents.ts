import { $api } from "../api/client";

export function useContents(documentId: string) {
  return $api.useQuery("get", "/api/v1/documents/{document_id}/contents", {
    params: { path: { document_id: documentId } },
  });
}
