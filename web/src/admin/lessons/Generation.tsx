import { BookOpenText, Check, Circle, LoaderCircle } from "lucide-react";
import { useEffect, useState } from "react";
import { $api, api, refresh, type Schemas } from "../../api/client";
import { useServerText } from "../../api/text";
import {
  Banner,
  Button,
  Card,
  Checkbox,
  ErrorBanner,
  FormDialog,
  Muted,
  Row,
  Select,
} from "../../design";
import { useStream } from "../../stream";
import { paramsOf, useSchema } from "../course/schema";
import { useDraftWrite } from "../course/seen";
import { useManualOptions } from "../courses/ManualDrop";
import { Notices } from "../Notices";
import type { Draft } from "./draft";
import styles from "./lessons.module.css";
import { useText } from "./text";

type Generation = Schemas["Generation"];

const STEPS = [
  "prepare_context",
  "extract_themes",
  "design_structure",
  "write_modules",
  "review",
  "refine",
  "save_draft",
] as const;
const ICONS = { done: Check, current: LoaderCircle, waiting: Circle };

export function isRunning({ status }: Generation): boolean {
  return status === "pending" || status === "running";
}

/** Polls while it runs, which also sends a lost job again. */
export function useGeneration(courseId: string) {
  return $api.useQuery(
    "get",
    "/api/v1/courses/{course_id}/generation",
    { params: { path: { course_id: courseId } } },
    { refetchInterval: ({ state: { data } }) => (data && isRunning(data) ? 5000 : false) },
  );
}

function useGenerate(draft: Draft, onDone?: () => void) {
  return useDraftWrite(
    draft.draft_version,
    (query, body: { source_only: boolean; source_document_id?: string }) =>
      api.POST("/api/v1/courses/{course_id}/generate", {
        params: { ...paramsOf(draft), query },
        body: { ...body, replace: draft.modules.length > 0 },
      }),
    onDone,
  );
}

export function Writing({ generation }: { generation: Generation }) {
  const t = useText();
  const { events, status } = useStream(`generation:${generation.id}`);
  // Also on leaving, for when the poll is the first to learn that it has ended.
  useEffect(() => () => void refresh(), []);
  useEffect(() => {
    if (status !== "open") void refresh();
  }, [status]);
  const latest = events
    .map(({ data }) => data as { step?: string; done?: number; total?: number })
    .filter(({ step }) => step)
    .at(-1);
  const reached = STEPS.findIndex((step) => step === latest?.step);
  return (
    <Card>
      <h2>{t("generation.title")}</h2>
      <ol className={styles.steps} aria-label={t("generation.title")}>
        {STEPS.map((step, place) => {
          const state = place < reached ? "done" : place === reached ? "current" : "waiting";
          const Icon = ICONS[state];
          return (
            <li key={step} data-state={state} aria-current={state === "current" && "step"}>
              <Icon />
              {t(`generation.${step}`)}
              {state === "current" && !!latest?.total && latest.total > 1 && (
                <span>
                  {t("generation.count", { done: latest.done ?? 0, total: latest.total })}
                </span>
              )}
            </li>
          );
        })}
      </ol>
      <Muted role="status">{t(reached < 0 ? "generation.queued" : "generation.leave")}</Muted>
    </Card>
  );
}

/** What an author should know about the latest generation, until they publish after it. */
export function GenerationOutcome({ draft, generation }: { draft: Draft; generation: Generation }) {
  const t = useText();
  const wording = useServerText();
  const generate = useGenerate(draft);
  if (draft.archived) return null;
  if (generation.status !== "failed") {
    if (draft.published_at) return null;
    return (
      <>
        <Banner role="note" icon={BookOpenText}>
          {t(
            generation.progress.origin === "source"
              ? "generation.fromSource"
              : "generation.byModel",
          )}
        </Banner>
        <Notices notices={generation.warnings} />
      </>
    );
  }
  const { error_code: code, error_message: message } = generation;
  return (
    <>
      <Banner tone="danger" title={t("generation.failed")}>
        <p>{wording({ code, message })}</p>
        {draft.modules.length > 0 && <p>{t("generation.replaces")}</p>}
      </Banner>
      <Row>
        {[false, true].map((source_only) => (
          <Button
            key={String(source_only)}
            isDisabled={generate.isPending}
            onPress={() => generate.mutate({ source_only })}
          >
            {t(source_only ? "generation.sourceOnly" : "generation.retry")}
          </Button>
        ))}
      </Row>
      <ErrorBanner error={generate.error} />
    </>
  );
}

export function GenerateDialog({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const t = useText();
  const manuals = useManualOptions();
  const own = useSchema(draft.course_id).data?.source_document_id;
  const [chosen, choose] = useState<string>();
  const [source_only, setSourceOnly] = useState(false);
  const source_document_id = chosen ?? own ?? manuals[0]?.value;
  const generate = useGenerate(draft, onClose);
  return (
    <FormDialog
      title={t("generation.action")}
      submitLabel={t("generation.submit")}
      canSubmit={!!source_document_id}
      write={generate}
      onSubmit={() => generate.mutate({ source_only, source_document_id })}
      onClose={onClose}
    >
      {draft.modules.length > 0 && (
        <Banner tone="warn">
          {t("generation.replaces")} {draft.published_at && t("generation.restarts")}
        </Banner>
      )}
      {source_document_id ? (
        <Select
          label={t("generation.manual")}
          options={manuals}
          value={source_document_id}
          onChange={choose}
        />
      ) : (
        <Banner role="note">{t("generation.noManual")}</Banner>
      )}
      <Checkbox isSelected={source_only} onChange={setSourceOnly}>
        {t("generation.sourceOnly")}
      </Checkbox>
    </FormDialog>
  );
}
