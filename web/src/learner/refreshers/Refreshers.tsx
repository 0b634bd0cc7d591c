import { useMutation, useQuery } from "@tanstack/react-query";
import { ArrowRight, CircleCheck } from "lucide-react";
import { api, bodyOf, type Schemas } from "../../api/client";
import { hasCode } from "../../api/errors";
import {
  Button,
  Card,
  Column,
  EmptyState,
  ErrorBanner,
  Eyebrow,
  LinkButton,
  Muted,
  Page,
  PageHeader,
  QueryView,
  Row,
} from "../../design";
import { SolutionInWords } from "../../exercises/card/SolutionInWords";
import type { Answer } from "../../questions";
import { useDraft } from "../../session/useDraft";
import { AnswerForm } from "../node/AnswerForm";
import { ReportQuestion } from "../node/ReportQuestion";
import { Rules } from "../node/Rules";
import { Spotlight } from "../node/Spotlight";
import { useText } from "./text";

const PATH = "/api/v1/users/me/refreshers";
// It was answered in another tab, or may no longer be asked.
const GONE = ["already_answered", "refresher_withdrawn"];

export function Refreshers() {
  const t = useText();
  const dealt = useQuery({
    queryKey: ["refresher"],
    queryFn: () => bodyOf(api.POST(PATH)),
    // Asking again after an answer deals the next question, which only the learner may do.
    staleTime: Infinity,
    gcTime: 0,
  });
  return (
    <Page>
      <PageHeader title={t("title")} back={{ to: "/", label: t("home") }} />
      <QueryView query={dealt}>
        {({ refresher, answered, waiting }) => {
          if (!refresher) return <Over answered={answered} />;
          const place = t("question", { number: answered + 1, total: answered + waiting });
          return (
            <Spotlight key={refresher.id} label={place}>
              <Column gap={1}>
                <Eyebrow>{place}</Eyebrow>
                <h2 lang={refresher.language}>{refresher.title}</h2>
                <Muted lang={refresher.language}>{refresher.course_title}</Muted>
              </Column>
              <Ask
                refresher={refresher}
                isDealing={dealt.isFetching}
                onNext={() => void dealt.refetch()}
              />
              <ErrorBanner error={dealt.error} />
              <Muted>{t("about")}</Muted>
            </Spotlight>
          );
        }}
      </QueryView>
    </Page>
  );
}

interface AskProps {
  refresher: Schemas["RefresherRead"];
  isDealing: boolean;
  onNext: () => void;
}

function Ask({ refresher, isDealing, onNext }: AskProps) {
  const t = useText();
  const { id, node_id: nodeId, language: lang, instruction } = refresher;
  const [draft, setDraft, discard] = useDraft<Answer | null>(`refresher.${id}`, null);
  const send = useMutation({
    mutationFn: (answer: Answer | { dont_know: true }) =>
      bodyOf(
        api.POST(`${PATH}/{refresher_id}/answer`, {
          params: { path: { refresher_id: id } },
          body: { answer },
        }),
      ),
    onSuccess: discard,
  });
  const result = send.data;
  const shown = !result ? draft : "dont_know" in send.variables ? null : send.variables;
  const next = (label: string) => (
    <Button variant="primary" icon={ArrowRight} isPending={isDealing} onPress={onNext}>
      {label}
    </Button>
  );
  return (
    <>
      <Card>
        {instruction && <p lang={lang}>{instruction}</p>}
        <AnswerForm
          question={refresher}
          lang={lang}
          value={shown}
          onChange={setDraft}
          onAnswer={send.mutate}
          isPending={send.isPending}
          error={send.error}
          verdict={result && (result.passed ? "right" : "wrong")}
        >
          {GONE.some((code) => hasCode(send.error, code)) ? (
            next(t("next"))
          ) : (
            <Button
              variant="quiet"
              isDisabled={send.isPending}
              onPress={() => send.mutate({ dont_know: true })}
            >
              {t("dontKnow")}
            </Button>
          )}
        </AnswerForm>
        {result && (
          <Spotlight scroll="nearest" label={t(result.passed ? "passed" : "missed")}>
            {result.rule && <Rules rules={[result.rule]} lang={refresher.original_language} />}
            {result.solution && <SolutionInWords solution={result.solution} lang={lang} />}
            {!result.passed && <p>{t("again")}</p>}
            <Row>{next(t(result.waiting ? "next" : "finish"))}</Row>
          </Spotlight>
        )}
      </Card>
      {nodeId && <ReportQuestion nodeId={nodeId} question={refresher} />}
    </>
  );
}

function Over({ answered }: { answered: number }) {
  const t = useText();
  const why = answered ? "done" : "none";
  return (
    <Spotlight label={t(`${why}.title`)}>
      <EmptyState
        icon={CircleCheck}
        tone="success"
        title={t(`${why}.title`)}
        action={<LinkButton to="/">{t("toHome")}</LinkButton>}
      >
        {t(`${why}.body`)}
      </EmptyState>
    </Spotlight>
  );
}
