import { Repeat } from "lucide-react";
import { useEffect, useEffectEvent, useId, useRef } from "react";
import type { Schemas } from "../../api/client";
import { hasCode } from "../../api/errors";
import { Button, ErrorBanner, Muted, Row } from "../../design";
import type { ExerciseAnswer } from "../answers";
import { ExercisePlayer } from "../ExercisePlayer";
import { readyAnswer, Sitting } from "../sitting";
import { useText } from "../text";
import styles from "./card.module.css";
import { Result, StandingBadge } from "./Result";
import { Solution } from "./Solution";
import { useSubmission } from "./useSubmission";

interface Props {
  exercise: Schemas["ExerciseRead"];
  onSettled?: () => void;
}

export function Sheet({ exercise, onSettled }: Props) {
  const t = useText();
  const id = useId();
  const { state, last, view, solution, language: lang } = exercise;
  const { draft, sending, edit, discard } = useSubmission(exercise);
  const heading = useRef<HTMLHeadingElement>(null);
  const result = useRef<HTMLElement>(null);
  useChange(state, onSettled);

  const decided = state !== "open" && state !== "waiting";
  // Once it is decided or waits for a person, the learner has to ask for another go.
  const reopened = state !== "open" && draft !== null;
  const practising = reopened && decided;
  const working = state === "open" || reopened;
  const value = draft ? draft.answer : (last?.answer ?? null);
  const ready = readyAnswer(exercise, value, draft !== null);

  const send = (answer: ExerciseAnswer) =>
    sending.mutate(answer, { onSuccess: () => result.current?.focus() });

  // The button that was pressed is about to go.
  const andRefocus = (act: () => void) => () => {
    act();
    heading.current?.focus();
  };

  return (
    <section aria-labelledby={id} className={styles.sheet}>
      <header className={styles.header}>
        <h2 id={id} ref={heading} tabIndex={-1} lang={lang}>
          {exercise.title}
        </h2>
        <StandingBadge exercise={exercise} />
      </header>
      <Sitting value={exercise}>
        <ExercisePlayer
          key={exercise.wording}
          view={view}
          lang={lang}
          value={value}
          onChange={edit}
          isDisabled={!working || sending.isPending}
          marks={practising ? [] : last?.to_review}
        />
      </Sitting>
      <section ref={result} tabIndex={-1} aria-label={t("card.result")} className={styles.result}>
        {!practising && <Result exercise={exercise} />}
      </section>
      {solution && !working && (
        <Solution
          view={view}
          lang={lang}
          solution={solution}
          wasFound={Boolean(last?.is_correct)}
        />
      )}
      <ErrorBanner error={(draft || hasCode(sending.error, "wording_changed")) && sending.error} />
      {working && (
        <Row>
          <Button
            variant="primary"
            isDisabled={!ready}
            isPending={sending.isPending}
            onPress={() => ready && send(ready)}
          >
            {t(view.type === "dialogue" ? "card.finish" : "card.check")}
          </Button>
          {reopened && (
            <Button variant="quiet" onPress={andRefocus(discard)}>
              {t(practising ? "card.stopPractice" : "card.keep")}
            </Button>
          )}
          <Muted>
            {practising
              ? t("card.practiceNote")
              : t("card.attemptsLeft", { count: exercise.attempts_left })}
            {!practising && last && !draft && ` · ${t("card.changeFirst")}`}
          </Muted>
        </Row>
      )}
      {!working && last?.status !== "grading" && (
        <Row>
          <Button icon={Repeat} onPress={andRefocus(() => edit(decided ? null : value))}>
            {t(decided ? "card.practise" : "card.revise")}
          </Button>
        </Row>
      )}
    </section>
  );
}

function useChange(value: string, onChange?: () => void) {
  const seen = useRef(value);
  const tell = useEffectEvent(() => onChange?.());
  useEffect(() => {
    if (seen.current !== value) tell();
    seen.current = value;
  }, [value]);
}
