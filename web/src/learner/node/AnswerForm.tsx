import type { ReactNode } from "react";
import { Button, ErrorBanner, Form, Row } from "../../design";
import {
  type Answer,
  answerToSend,
  type Question,
  QuestionPlayer,
  type Verdict,
} from "../../questions";
import { Untranslated } from "../languages/CourseLanguage";
import styles from "./node.module.css";
import { useText } from "./text";

interface Props {
  question: Question & { language?: string | null };
  /** For a question that does not name its own language. */
  lang: string;
  value: Answer | null;
  onChange: (value: Answer) => void;
  onAnswer: (answer: Answer) => void;
  isPending: boolean;
  error: unknown;
  verdict?: Verdict;
  /** Beside the button that sends the answer. */
  children?: ReactNode;
}

export function AnswerForm({ onAnswer, isPending, error, children, ...player }: Props) {
  const t = useText();
  const answer = answerToSend(player.question, player.value);
  return (
    <Form onSubmit={() => answer && onAnswer(answer)}>
      <Untranslated what="question" language={player.question.language} />
      <QuestionPlayer {...player} lang={player.question.language ?? player.lang} />
      <ErrorBanner error={error} />
      {!player.verdict && (
        <Row>
          <Button
            type="submit"
            variant="primary"
            className={styles.answer}
            isDisabled={!answer}
            isPending={isPending}
          >
            {t("answer")}
          </Button>
          {children}
        </Row>
      )}
    </Form>
  );
}

/** A question that is dealt again may have its options in another order. */
export function draftName(use: string, { item_id, options }: Question): string {
  return [use, item_id, ...options].join(".");
}
