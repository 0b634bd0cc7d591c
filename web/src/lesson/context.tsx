import { createContext, type ReactNode, use } from "react";
import { type Question, QuestionPlayer } from "../questions";

/** The lesson's language, for its questions, around which the app's own words stand. */
export const LessonLanguage = createContext<string | undefined>(undefined);

function Unanswerable({ question }: { question: Question }) {
  return <QuestionPlayer question={question} value={null} lang={use(LessonLanguage)} isDisabled />;
}

/** Draws a lesson's question. The learner's screen supplies one that can be answered. */
export const QuizContext = createContext<(question: Question) => ReactNode>((question) => (
  <Unanswerable question={question} />
));

/** How many of the lesson's top-level blocks are shown. */
export const RevealedContext = createContext(Infinity);
