import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import {
  Badge,
  Button,
  Card,
  ErrorBanner,
  FormDialog,
  Muted,
  QueryView,
  Row,
  TextArea,
  toast,
} from "../../design";
import { useFormat } from "../../i18n/format";
import { LessonOrigin, LessonView, QuizContext } from "../../lesson";
import { QuestionPlayer } from "../../questions";
import { useDraft } from "../../session/useDraft";
import { useText } from "./text";

const PATH = "/api/v1/nodes/{node_id}/cached-lessons/{render_id}";

interface Params {
  path: { node_id: string; render_id: string };
}

export function WrittenLesson(props: {
  nodeId: string;
  lang: string;
  lesson: Schemas["CachedLesson"];
}) {
  const { nodeId, lang, lesson } = props;
  const t = useText();
  const format = useFormat();
  const [reading, read] = useState(false);
  const [withdrawing, withdraw] = useState(false);
  const dismiss = $api.useMutation("post", `${PATH}/dismiss`);
  const params = { path: { node_id: nodeId, render_id: lesson.render_id } };
  const byModel = lesson.origin === "model" || lesson.origin === "repaired";
  return (
    <Card>
      <Row>
        <LessonOrigin lesson={{ ...lesson, origin: byModel ? "model" : "source" }} />
        {lesson.withdrawn_at && <Badge tone="warn">{t("withdrawn")}</Badge>}
      </Row>
      <Muted>
        {t("readers", { count: lesson.readers, date: format.dateTime(lesson.created_at) })}
      </Muted>
      {lesson.reports.length > 0 && (
        <ul aria-label={t("reports")}>
          {lesson.reports.map(({ question, reason, comment }, at) => (
            <li key={at}>
              {question && `${t("question", { question })} `}
              <strong>{t(`reasons.${reason}`)}</strong> {comment && <q>{comment}</q>}
            </li>
          ))}
        </ul>
      )}
      <ErrorBanner error={dismiss.error} />
      <Row>
        <Button aria-expanded={reading} onPress={() => read(!reading)}>
          {t(reading ? "hide" : "read")}
        </Button>
        {byModel && !lesson.withdrawn_at && (
          <Button onPress={() => withdraw(true)}>{t("withdraw.action")}</Button>
        )}
        {lesson.reports.length > 0 && (
          <Button variant="quiet" onPress={() => dismiss.mutate({ params })}>
            {t("dismiss")}
          </Button>
        )}
      </Row>
      {reading && <Keyed params={params} lang={lang} />}
      {withdrawing && <Withdrawal params={params} onClose={() => withdraw(false)} />}
    </Card>
  );
}

function Keyed({ params, lang }: { params: Params; lang: string }) {
  const t = useText();
  const worded = (part: string) => (part === "true" || part === "false" ? t(part) : part);
  return (
    <QueryView query={$api.useQuery("get", PATH, { params })}>
      {({ program, answers }) => (
        <QuizContext
          value={(question) => (
            <>
              <QuestionPlayer question={question} value={null} lang={lang} isDisabled />
              <p>
                {t("answer", { answer: (answers[question.item_id] ?? []).map(worded).join(" · ") })}
              </p>
            </>
          )}
        >
          <LessonView program={program} lang={lang} />
        </QuizContext>
      )}
    </QueryView>
  );
}

function Withdrawal({ params, onClose }: { params: Params; onClose: () => void }) {
  const t = useText();
  const [note, setNote, discard] = useDraft(`withdraw.${params.path.render_id}`, "");
  const write = $api.useMutation("post", `${PATH}/withdraw`, {
    onSuccess: () => {
      discard();
      onClose();
      toast(t("withdraw.done"));
    },
  });
  return (
    <FormDialog
      title={t("withdraw.action")}
      submitLabel={t("withdraw.submit")}
      write={write}
      onSubmit={() => write.mutate({ params, body: { note } })}
      onClose={onClose}
    >
      <p>{t("withdraw.body")}</p>
      <TextArea label={t("withdraw.note")} maxLength={2000} value={note} onChange={setNote} />
    </FormDialog>
  );
}
