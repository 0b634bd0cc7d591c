import { useQuery } from "@tanstack/react-query";
import { api, bodyOf } from "../api/client";

const PATH = "/api/v1/certificates/{certificate_id}/evidence";

/** All of it, as it is also printed. The server sends a large one in parts. */
export function useEvidence(certificate_id: string) {
  const read = (cursor: number) =>
    bodyOf(
      api.GET(PATH, { params: { path: { certificate_id }, query: cursor ? { cursor } : {} } }),
    );
  return useQuery({
    queryKey: ["get", PATH, certificate_id],
    queryFn: async () => {
      const whole = await read(0);
      while (whole.next_cursor) {
        const { topics, lessons, passages, next_cursor } = await read(Number(whole.next_cursor));
        whole.topics.push(...topics);
        whole.lessons.push(...lessons);
        whole.passages.push(...passages);
        whole.next_cursor = next_cursor;
      }
      for (const { of, number, source = 0, section } of whole.passages) {
        const cited =
          of === "topic" ? whole.topics[number]?.sources[source] : whole.lessons[number]?.source;
        const last = cited?.sections.at(-1);
        if (last && JSON.stringify(last.path) === JSON.stringify(section.path)) {
          last.blocks = [...(last.blocks ?? []), ...(section.blocks ?? [])];
        } else cited?.sections.push(section);
      }
      whole.passages = [];
      return whole;
    },
  });
}
