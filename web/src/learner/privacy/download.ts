import { api, bodyOf } from "../../api/client";
import { ApiError } from "../../api/errors";
import { saveFile, saveJson } from "../../api/saveFile";

const NAME = "skillnet-my-data";

interface Recording {
  id: string;
  measures: { file_format: string } | null;
  audio_url?: string | null;
}

async function readWhole() {
  const read = (cursor?: string) =>
    bodyOf(api.GET("/api/v1/users/me/export", { params: { query: { cursor } } }));
  const whole = await read();
  while (whole.next_cursor) {
    const { data, next_cursor } = await read(whole.next_cursor);
    for (const [table, rows] of Object.entries(data)) {
      whole.data[table] = (whole.data[table] ?? []).concat(rows);
    }
    whole.next_cursor = next_cursor;
  }
  return whole;
}

async function fromBucket(url: string): Promise<Blob> {
  // eslint-disable-next-line no-restricted-globals -- The bucket is no part of the API.
  const reply = await fetch(url, { cache: "no-store" }).catch(() => null);
  if (!reply?.ok) throw new ApiError(reply?.status ?? 0, "recording_not_fetched");
  return reply.blob();
}

/** One JSON file or, for someone who has recordings, a zip of it and them. */
export async function downloadOwnData(): Promise<void> {
  const whole = await readWhole();
  const files = [];
  for (const row of (whole.data.recordings ?? []) as unknown as Recording[]) {
    if (!row.audio_url || !row.measures) continue;
    const name = `recordings/${row.id}.${row.measures.file_format}`;
    files.push({ name, input: await fromBucket(row.audio_url) });
    // The link would soon be dead, and until then lets anyone listen.
    row.audio_url = name;
  }
  if (files.length === 0) return saveJson(whole, `${NAME}.json`);
  const { downloadZip } = await import("client-zip");
  const rows = { name: `${NAME}.json`, input: JSON.stringify(whole, null, 2) };
  saveFile(await downloadZip([rows, ...files]).blob(), `${NAME}.zip`);
}
