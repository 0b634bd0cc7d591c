import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { api, bodyOf, queryClient, refresh, type Schemas } from "../../api/client";
import { hasCode } from "../../api/errors";
import { Button, Card, Muted, QueryView, Skeleton } from "../../design";
import type { Answer } from "../../questions";
import { useDraft } from "../../session/useDraft";
import { AnswerForm, draftName } from "./AnswerForm";
import { ReportQuestion } from "./ReportQuestion";
import { Spotlight } from "./Spotlight";
import { useText } from "./text";
import { useProbe } from "./useProbe";

interface Props {
  nodeId: string;
  lang: string;
}

export function PreTest({ nodeId, lang }: Props) {
  const t = useText();
  const queryKey = ["pre-test", nodeId];
  const probe = useProbe(queryKey, nodeId);
  const closed = Boolean(probe.data?.verdict);
  useEffect(() => {
    if (closed) void refresh();
  }, [closed]);
  const moveOn = ({ next_item, verdict }: Schemas["ProbeAnswerResult"]) =>
    queryClient.setQueryData<Schemas["ProbeRead"]>(
      queryKey,
      (was) =>
        was && { ...was, verdict, items: next_item ? [next_item] : [], answered: was.answered + 1 },
    );
  return (
    <QueryView query={probe}>
      {({ probe_id, items: [item], answered, can_skip }) =>
        item ? (
          <Spotlight key={item.item_id} label={t("pretest.question", { number: answered + 1 })}>
            {answered === 0 && <Muted>{t(can_skip ? "pretest.why" : "pretest.warmUp")}</Muted>}
            <Ask
              {...{ nodeId, lang, item, answered }}
              probeId={probe_id}
              onAnswered={moveOn}
              onStale={probe.refetch}
            />
          </Spotlight>
        ) : (
          <Skeleton />
        )
      }
    </QueryView>
  );
}

interface AskProps extends Props {
  probeId: string;
  item: Schemas["QuestionRead"];
  answered: number;
  onAnswered: (result: Schemas["ProbeAnswerResult"]) => void;
  /** It had been answered already, as in another tab, or its author has changed it. */
  onStale: () => Promise<unknown>;
}

function Ask({ nodeId, lang, probeId, item, answered, onAnswered, onStale }: AskProps) {
  const t = useText();
  const params = { path: { node_id: nodeId } };
  const [value, setValue, discard] = useDraft<Answer | null>(draftName("pre-test", item), null);
  const send = useMutation({
    mutationFn: (answer: Answer | { dont_know: true }) =>
      bodyOf(
        api.POST("/api/v1/nodes/{node_id}/probe/answer", {
          params,
          body: { probe_id: probeId, item_id: item.item_id, answer },
        }),
      ),
    // Only the verdict changes anything around the question.
    meta: { keepsScreen: true },
    onSuccess: (result) => {
      // The lesson is written while the learner reads the next question. It is only a head start.
      if (result.render_hint === "prefetch" && !result.verdict) {
        api
          .POST("/api/v1/nodes/{node_id}/render", { params, body: { prefetch: true } })
          .catch(() => undefined);
      }
      discard();
      onAnswered(result);
    },
    onError: (error) =>
      hasCode(error, "already_answered") || hasCode(error, "item_not_served")
        ? onStale()
        : undefined,
  });
  return (
    <Card>
      <Muted>
        {t(answered < 2 ? "pretest.question" : "pretest.last", { number: answered + 1 })}
      </Muted>
      <AnswerForm
        question={item}
        lang={lang}
        value={value}
        onChange={setValue}
        onAnswer={send.mutate}
        isPending={send.isPending}
        error={send.error}
      >
        <Button
          variant="quiet"
          isDisabled={send.isPending}
          onPress={() => send.mutate({ dont_know: true })}
        >
          {t("pretest.dontKnow")}
        </Button>
      </AnswerForm>
      <ReportQuestion nodeId={nodeId} question={item} />
    </Card>
  );
}
