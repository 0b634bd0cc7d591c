import { useQuery } from "@tanstack/react-query";
import { ArrowRight, BookOpen, Check, Hourglass } from "lucide-react";
import { useEffect } from "react";
import { api, bodyOf, refresh, type Schemas } from "../../api/client";
import { hasCode } from "../../api/errors";
import {
  Button,
  Card,
  EmptyState,
  ErrorBanner,
  LinkButton,
  Muted,
  QueryView,
  Row,
  Skeleton,
} from "../../design";
import { useFormat } from "../../i18n/format";
import { Quote } from "../../lesson";
import type { Answer } from "../../questions";
import { useDraft } from "../../session/useDraft";
import { AnswerForm } from "./AnswerForm";
import { EasierOffer } from "./EasierOffer";
import styles from "./node.module.css";
import { ReportQuestion } from "./ReportQuestion";
import { Spotlight } from "./Spotlight";
import { useText } from "./text";
import { useAnswer } from "./useAnswer";

// Until a pause is this near, counting misses would only discourage.
const FEW_MISSES = 3;

interface Props {
  nodeId: string;
  lang: string;
}

export function CheckRun({ nodeId, lang }: Props) {
  const t = useText();
  const format = useFormat();
  const dealt = useQuery({
    queryKey: ["check", nodeId],
    queryFn: () =>
      bodyOf(api.POST("/api/v1/nodes/{node_id}/check", { params: { path: { node_id: nodeId } } })),
    // Asking again after an answer deals the next question, which only the learner may do.
    staleTime: Infinity,
    gcTime: 0,
  });
  const masteredElsewhere = hasCode(dealt.error, "already_mastered");
  useEffect(() => {
    if (masteredElsewhere) void refresh();
  }, [masteredElsewhere]);

  if (masteredElsewhere) return <Skeleton />;
  if (hasCode(dealt.error, "cycle_closed")) {
    return (
      <Spotlight label={t("closed.title")}>
        <EmptyState
          icon={Hourglass}
          tone="warn"
          title={t("closed.title")}
          action={
            <LinkButton to="?step=lesson" icon={BookOpen}>
              {t("check.toLesson")}
            </LinkButton>
          }
        >
          {t("closed.body", { date: format.dateTime(String(dealt.error.params.reopens_at)) })}
        </EmptyState>
      </Spotlight>
    );
  }
  return (
    <QueryView query={dealt}>
      {(question) => (
        <Spotlight key={dealt.dataUpdatedAt} label={t("steps.check")}>
          <Ask
            {...{ nodeId, lang, question }}
            isDealing={dealt.isFetching}
            onNext={() => void dealt.refetch()}
          />
          <ErrorBanner error={dealt.error} />
        </Spotlight>
      )}
    </QueryView>
  );
}

interface AskProps extends Props {
  question: Schemas["CheckRead"];
  isDealing: boolean;
  onNext: () => void;
}

function Ask({ nodeId, lang, question, isDealing, onNext }: AskProps) {
  const t = useText();
  const [draft, setDraft, discard] = useDraft<Answer | null>(`check.${question.item_id}`, null);
  const send = useAnswer(nodeId, question.item_id, discard);
  const result = send.data;
  const { consecutive_correct, misses_left } = result ?? question;
  const goOn = () => {
    void refresh();
    if (result?.state !== "mastered") onNext();
  };
  return (
    <>
      <Muted>{t("check.how", { length: question.run_length })}</Muted>
      <Row justify="between">
        <Run done={consecutive_correct} length={question.run_length} />
        {!!misses_left && misses_left <= FEW_MISSES && result?.state !== "mastered" && (
          <Muted>{t("check.missesLeft", { count: misses_left })}</Muted>
        )}
      </Row>
      <Card>
        <AnswerForm
          question={question}
          lang={lang}
          value={result ? (send.variables ?? null) : draft}
          onChange={setDraft}
          onAnswer={send.mutate}
          isPending={send.isPending}
          error={send.error}
          verdict={result && (result.passed ? "right" : "wrong")}
        >
          {hasCode(send.error, "item_not_served") ? (
            <Button onPress={goOn}>{t("check.next")}</Button>
          ) : (
            <LinkButton to="?step=lesson" variant="quiet" icon={BookOpen}>
              {t("check.toLesson")}
            </LinkButton>
          )}
        </AnswerForm>
        {result && (
          <Spotlight
            scroll="nearest"
            label={t(result.passed ? "check.passed" : "check.missed", {
              done: consecutive_correct,
              length: question.run_length,
            })}
          >
            {result.source && <Quote {...result.source} lang={lang} />}
            {result.easier_lesson_offered && <EasierOffer nodeId={nodeId} />}
            <Row>
              <Button variant="primary" icon={ArrowRight} isPending={isDealing} onPress={goOn}>
                {t(result.next === "next_node" ? "check.finish" : "check.next")}
              </Button>
            </Row>
          </Spotlight>
        )}
      </Card>
      <ReportQuestion nodeId={nodeId} itemId={question.item_id} />
    </>
  );
}

function Run({ done, length }: { done: number; length: number }) {
  const t = useText();
  return (
    <p className={styles.run}>
      {Array.from({ length }, (_, place) => (
        <span key={place} aria-hidden data-done={place < done}>
          {place < done && <Check />}
        </span>
      ))}
      {t("check.run", { done, length })}
    </p>
  );
}
