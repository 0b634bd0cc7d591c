import { Sparkles } from "lucide-react";
import { useState } from "react";
import { $api, api, bodyOf, type Schemas } from "../../api/client";
import {
  Banner,
  Button,
  Column,
  Dialog,
  ErrorBanner,
  Form,
  Muted,
  Select,
  TextField,
} from "../../design";
import { Figures, LessonOrigin, LessonView, useWriting, Writing } from "../../lesson";
import { useDraft } from "../../session/useDraft";
import { useFacets } from "../people/usePeople";
import styles from "./review.module.css";
import { useText } from "./text";

const BANDS = ["novice", "neutral", "advanced"] as const;
type Band = (typeof BANDS)[number];

interface Props {
  nodeId: string;
  lang: string;
}

export function Previews({ onClose, ...node }: Props & { onClose: () => void }) {
  const t = useText();
  const [commonest, next] = [...useFacets().job_titles].sort((a, b) => b.people - a.people);
  return (
    <Dialog isOpen wide="full" title={t("preview.action")} onClose={onClose}>
      <Muted>{t("preview.body")}</Muted>
      <div className={styles.pair}>
        <Preview {...node} startWith="novice" job={commonest?.name} />
        <Preview {...node} startWith="advanced" job={next?.name} />
      </div>
    </Dialog>
  );
}

function Preview({ nodeId, lang, startWith, job = "" }: Props & { startWith: Band; job?: string }) {
  const t = useText();
  const [role_title, setRole] = useDraft(`preview.${startWith}`, job);
  const [band, setBand] = useState(startWith);
  const ask = $api.useMutation("post", "/api/v1/nodes/{node_id}/render");
  const params = { path: { node_id: nodeId } };
  return (
    <Column>
      <Form onSubmit={() => ask.mutate({ params, body: { preview: true, role_title, band } })}>
        <div className={styles.person}>
          <TextField
            label={t("preview.role")}
            maxLength={120}
            value={role_title}
            onChange={setRole}
          />
          <Select
            label={t("preview.band")}
            options={BANDS.map((value) => ({ value, label: t(`preview.${value}`) }))}
            value={band}
            onChange={setBand}
          />
        </div>
        <Button
          type="submit"
          icon={Sparkles}
          variant={ask.data ? "secondary" : "primary"}
          isPending={ask.isPending}
        >
          {t("preview.submit")}
        </Button>
      </Form>
      <ErrorBanner error={ask.error} />
      {ask.data && <Written nodeId={nodeId} lang={lang} request={ask.data} />}
    </Column>
  );
}

function Written({ nodeId, lang, request }: Props & { request: Schemas["RenderRequested"] }) {
  const t = useText();
  const params = { path: { node_id: nodeId, render_id: request.render_id ?? "" } };
  const { lesson, program, step, error } = useWriting(request, () =>
    bodyOf(api.GET("/api/v1/nodes/{node_id}/renders/{render_id}", { params })),
  );
  if (error) return <ErrorBanner error={error} />;
  return (
    <>
      {lesson ? <LessonOrigin lesson={lesson} /> : <Writing step={step} started={!!program} />}
      {!!lesson?.warnings.length && (
        <Banner tone="warn" title={t("preview.warning")}>
          {t(lesson.origin === "fallback" ? "preview.refused" : "preview.repeats")}
        </Banner>
      )}
      {program && <LessonView program={program} isStreaming={!lesson} lang={lang} />}
      {lesson && <Figures blocks={lesson.figures} lang={lang} />}
    </>
  );
}
