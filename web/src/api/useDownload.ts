import { useMutation } from "@tanstack/react-query";
import { saveFile } from "./saveFile";
import { useServerText } from "./text";
import { toast } from "../design";

/** Fetches a file and saves it under `name`. A failure is said in a toast. */
export function useDownload(name: string, fetchFile: () => Promise<Blob>) {
  const wording = useServerText();
  return useMutation({
    mutationFn: async () => saveFile(await fetchFile(), name),
    onError: (error) => toast(wording(error), "danger"),
  });
}
