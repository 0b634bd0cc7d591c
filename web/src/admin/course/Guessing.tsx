import type { Schemas } from "../../api/client";
import { Card, Fold, Muted, ProgressBar } from "../../design";
import { Notices } from "../Notices";
import { useText } from "./text";

const ON_OPTIONS = [
  "longest",
  "shortest",
  "middle",
  "shared_words",
  "absolutes",
  "negation",
  "copier",
] as const;
const ON_STATEMENTS = ["length", "absolutes", "negation", "leniency", "copier"] as const;

interface Props {
  scores: Schemas["Guessability"];
  /** Of the critical topics that are too easy to guess. */
  chances: Record<string, number>;
}

/** What a guesser and a copier scored. The copier is not played where questions test recall. */
export function Guessing({ scores, chances }: Props) {
  const t = useText();
  const { questions, statements, recall_topics } = scores;
  const bar = (label: string, score: number | null) =>
    score !== null && <ProgressBar key={label} label={label} value={score} />;
  return (
    <Card>
      <h2>{t("report.guessing")}</h2>
      <Notices notices={scores.warnings} />
      {scores.warnings.length + Object.keys(chances).length === 0 &&
        questions + statements.count > 0 && <p>{t("report.noWarning")}</p>}
      {recall_topics > 0 && <p>{t("report.recall", { count: recall_topics })}</p>}
      {questions + statements.count === 0 ? (
        <Muted>{t("report.nothingToGuess")}</Muted>
      ) : (
        <Fold title={t("report.tricks")}>
          {statements.count > 0 && (
            <>
              <Muted>{t("report.judgingHint", { count: statements.count })}</Muted>
              {ON_STATEMENTS.map((cue) => bar(t(`report.judging.${cue}`), statements[cue]))}
            </>
          )}
          {questions > 0 && (
            <>
              <Muted>{t("report.guessingHint", { count: questions })}</Muted>
              {ON_OPTIONS.map((trick) => bar(t(`report.${trick}`), scores[trick]))}
            </>
          )}
        </Fold>
      )}
    </Card>
  );
}
