import { $api, api, bodyOf } from "../../api/client";
import { postForm } from "../../api/postForm";

export interface Manual {
  id: string;
  /** The job that is reading it, for a manual that has just been sent. */
  jobId?: string;
}

/** Sends the file straight to the bucket, and has it read. */
export async function uploadManual(
  file: File,
  onProgress: (sent: number) => void,
): Promise<Manual> {
  const body = { filename: file.name, size_bytes: file.size };
  const { id, upload } = await bodyOf(api.POST("/api/v1/documents", { body }));
  await postForm(upload, file, onProgress);
  const params = { path: { document_id: id } };
  const { job_id } = await bodyOf(api.POST("/api/v1/documents/{document_id}/process", { params }));
  return { id, jobId: job_id };
}

export function useSections(document_id: string) {
  return $api.useQuery("get", "/api/v1/documents/{document_id}/sections", {
    params: { path: { document_id } },
  });
}
