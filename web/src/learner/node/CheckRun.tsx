import { useQuery } from "@tanstack/react-query";
import { ArrowRight, BookOpen, Check, Hourglass } from "lucide-react";
import { useEffect } from "react";
import { api, bodyOf, refresh, type Schemas } from "../../api/client";
import { hasCode } from "../../api/errors";
import {
  Banner,
  Button,
  Card,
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
import type { CourseNode } from "../course";
import { AskForHelp } from "../support/AskForHelp";
import { AnswerForm, draftName } from "./AnswerForm";
import { EasierOffer } from "./EasierOffer";
import styles from "./node.module.css";
import { ReportQuestion } from "./ReportQuestion";
import { Rules } from "./Rules";
import { announceRun } from "./runNews";
import { Spotlight } from "./Spotlight";
import { useText } from "./text";
import { useAnswer } from "./useAnswer";

// Until a pause is this near, counting misses would only discourage.
const FEW_MISSES = 3;
// It was mastered in another tab, its pre-test was given back, or it is now only confirmed.
const OTHER_STEP = ["already_mastered", "probe_open", "no_check"];

interface Props {
  node: CourseNode;
  lang: string;
}

export function CheckRun({ node, lang }: Props) {
  const nodeId = node.id;
  const t = useText();
  const format = useFormat();
  const dealt = useQuery({
    queryKey: ["check", nodeId],
    queryFn: async () => {
      const params = { path: { node_id: nodeId } };
      const question = await bodyOf(api.POST("/api/v1/nodes/{node_id}/check", { params }));
      if (question.consecutive_correct === 0) announceRun();
      return question;
    },
    // Asking again after an answer deals the next question, which only the learner may do.
    staleTime: Infinity,
    gcTime: 0,
  });
  const atAnotherStep = OTHER_STEP.some((code) => hasCode(dealt.error, code));
  useEffect(() => {
    if (atAnotherStep) void refresh();
  }, [atAnotherStep]);

  if (atAnotherStep) return <Skeleton />;
  if (hasCode(dealt.error, "cycle_closed")) {
    return (
      <Spotlight label={t("closed.title")}>
        <Banner icon={Hourglass} tone="warn" role="note" title={t("closed.title")}>
          <p>
            {t("closed.body", { date: format.dateTime(String(dealt.error.params.reopens_at)) })}
          </p>
        </Banner>
        <AskForHelp nodeId={nodeId} />
        <LinkButton to="?step=lesson" icon={BookOpen}>
          {t("check.toLesson")}
        </LinkButton>
      </Spotlight>
    );
  }
  return (
    <QueryView query={dealt}>
      {(question) => (
        <Spotlight key={dealt.dataUpdatedAt} label={t("steps.check")}>
          <Ask
            {...{ node, lang, question }}
            isDealing={dealt.isFetching}
            onNext={() => void dealt.refetch()}
          />
          <ErrorBanner error={dealt.error} />
          <AskForHelp nodeId={nodeId} />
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

function Ask({ node, lang, question, isDealing, onNext }: AskProps) {
  const nodeId = node.id;
  const t = useText();
  const [draft, setDraft, discard] = useDraft<Answer | null>(draftName("check", question), null);
  const send = useAnswer(nodeId, question.item_id, (passed) => {
    discard();
    if (!passed) announceRun();
  });
  const result = send.data;
  const { consecutive_correct, misses_left } = result ?? question;
  const goOn = () => {
    void refresh();
    if (result?.state !== "mastered") onNext();
  };
  return (
    <>
      {question.consecutive_correct === 0 && (
        <Muted>
          {t(node.criticality === "critical" ? "check.howCritical" : "check.how", {
            length: question.run_length,
          })}{" "}
          {node.origin === "source" && t("check.recall")}
        </Muted>
      )}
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
          {["item_not_served", ...OTHER_STEP].some((code) => hasCode(send.error, code)) ? (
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
            {result.missed_rules.length > 0 ? (
              <>
                <p>{t("check.missedRules", { count: result.missed_rules.length })}</p>
                <Rules rules={result.missed_rules} lang={lang} />
              </>
            ) : (
              result.source && <Quote {...result.source} lang={lang} />
            )}
            {result.easier_lesson_offered && <EasierOffer nodeId={nodeId} />}
            <Row>
              <Button variant="primary" icon={ArrowRight} isPending={isDealing} onPress={goOn}>
                {t(result.next === "next_node" ? "check.finish" : "check.next")}
              </Button>
            </Row>
          </Spotlight>
        )}
      </Card>
      <ReportQuestion nodeId={nodeId} question={question} />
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
