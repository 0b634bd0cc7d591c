import { useState } from "react";
import { refresh, type Schemas } from "../../api/client";
import { Banner, Muted } from "../../design";
import { type Answer, type Question, QuestionPlayer } from "../../questions";
import { useDraft } from "../../session/useDraft";
import { Hints } from "../support/Hints";
import { AnswerForm } from "./AnswerForm";
import { EasierOffer } from "./EasierOffer";
import { Spotlight } from "./Spotlight";
import { useText } from "./text";
import { useAnswer } from "./useAnswer";

interface Props {
  nodeId: string;
  question: Question;
  lang: string;
  /** Where an earlier visit left it. */
  tried?: Schemas["TriedQuestion"];
}

/** A lesson's own question: it can be tried again, and never counts towards the check. */
export function Practice({ nodeId, question, lang, tried }: Props) {
  const t = useText();
  const [value, setValue] = useDraft<Answer | null>(`practice.${question.item_id}`, null);
  // `send.data` is empty while the next answer is on its way, and the hints must stay.
  const [answered, setAnswered] = useState(false);
  const missed = answered || !!tried;
  const send = useAnswer(nodeId, question.item_id, () => {
    setAnswered(true);
    void refresh();
  });
  const outcome = send.data ?? tried;

  if (outcome?.correct_answer) {
    const solution = outcome.correct_answer.map((part) =>
      question.item_type === "true_false" ? t(part === "true" ? "true" : "false") : part,
    );
    const title = t(outcome.passed ? "practice.right" : "practice.solution");
    const explained = (
      <Banner role="note" tone={outcome.passed ? "success" : "info"} title={title}>
        <p lang={lang}>
          <strong>{solution.join(question.item_type === "order_steps" ? " → " : " · ")}</strong>
        </p>
        {outcome.feedback?.split("\n").map((line, at) => (
          <p key={at} lang={lang}>
            {line}
          </p>
        ))}
      </Banner>
    );
    return (
      <>
        <QuestionPlayer
          question={question}
          value={outcome.passed ? value : null}
          lang={lang}
          isDisabled
        />
        {send.data ? (
          <Spotlight label={title} scroll="nearest">
            {explained}
          </Spotlight>
        ) : (
          explained
        )}
      </>
    );
  }
  return (
    <>
      <AnswerForm
        question={question}
        lang={lang}
        value={value}
        onChange={setValue}
        onAnswer={send.mutate}
        isPending={send.isPending}
        error={send.error}
      />
      {send.isIdle && tried && <Muted>{t("practice.tried", { count: tried.failures })}</Muted>}
      {send.data && (
        <Banner tone="warn" role="alert">
          {t(`miss.${send.data.error_kind ?? "conceptual"}`)}
        </Banner>
      )}
      {missed && (
        <Hints nodeId={nodeId} itemId={question.item_id} lang={lang} given={tried?.hints} />
      )}
      {send.data?.easier_lesson_offered && <EasierOffer nodeId={nodeId} />}
    </>
  );
}
