import { useQuery } from "@tanstack/react-query";
import type { Schemas } from "../api/client";
import { useStream } from "../stream";
import { streamedProgram } from "./streamed";

export type WrittenLesson = Schemas["NodeRenderRead"];
const WRITING_STEPS = ["queued", "writing", "checking", "repairing", "fallback"] as const;
export type WritingStep = (typeof WRITING_STEPS)[number];

/** A requested lesson: its blocks as they are written, and then the whole of it by `read`. */
export function useWriting(
  { request_id, cached }: Schemas["RenderRequested"],
  read: () => Promise<WrittenLesson | Schemas["RenderPending"]>,
) {
  const { events, status } = useStream(cached ? null : `node:${request_id}`);
  const written = useQuery({
    queryKey: ["lesson", request_id],
    queryFn: read,
    enabled: cached || status !== "open" || events.some(({ event }) => event === "ui_done"),
    refetchInterval: ({ state }) => state.data?.status === "pending" && 1000,
    staleTime: Infinity,
    gcTime: 0,
  });
  const lesson = written.data?.status === "pending" ? undefined : written.data;
  const steps = events.filter(({ event }) => event === "render_step").map(({ data }) => data.step);
  return {
    lesson,
    program: lesson?.program ?? streamedProgram(events),
    step: WRITING_STEPS.find((step) => step === steps.at(-1)) ?? "queued",
    /** Blocks that this page may have shown were refused. */
    takenBack: steps.includes("repairing") || steps.includes("fallback"),
    error: written.error,
    retry: () => void written.refetch(),
  };
}
