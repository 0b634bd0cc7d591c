import type { Schemas } from "../../api/client";
import { Banner, Card, Fold, Muted, ProgressBar } from "../../design";
import { Notices } from "../Notices";
import type { Schema } from "./schema";
import { useText } from "./text";
import { TopicLinks } from "./TopicLinks";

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
  schema: Schema;
  scores: Schemas["Guessability"];
  /** Of the critical topics that are too easy to guess. */
  chances: Record<string, number>;
}

/** What a guesser and a copier scored. The copier is not played where questions test recall. */
export function Guessing({ schema, scores, chances }: Props) {
  const t = useText();
  const { questions, statements, recall_topics } = scores;
  const guessable = schema.nodes.filter(({ id }) => id in chances);
  const unasked = schema.nodes.filter(
    ({ criticality, proof }) => criticality === "critical" && proof === "confirm",
  );
  const worst = Math.round(100 * Math.max(...Object.values(chances)));
  const bar = (label: string, score: number | null) =>
    score !== null && <ProgressBar key={label} label={label} value={score} />;
  return (
    <Card>
      <h2>{t("report.guessing")}</h2>
      {guessable.length > 0 && (
        <Banner tone="warn" role="note">
          <p>{t("report.guessable", { count: guessable.length, percent: worst })}</p>
          <TopicLinks schema={schema} nodes={guessable} />
        </Banner>
      )}
      {unasked.length > 0 && (
        <Banner tone="warn" role="note">
          <p>{t("report.unasked", { count: unasked.length })}</p>
          <TopicLinks schema={schema} nodes={unasked} />
        </Banner>
      )}
      <Notices notices={scores.warnings} />
      {scores.warnings.length + guessable.length === 0 && questions + statements.count > 0 && (
        <p>{t("report.noWarning")}</p>
      )}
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
