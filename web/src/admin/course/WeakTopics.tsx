import { Banner } from "../../design";
import { useReport } from "./Report";
import type { Schema } from "./schema";
import { useText } from "./text";
import { TopicLinks } from "./TopicLinks";

/** The critical topics that prove little: a guesser passes them, or they ask nothing. */
export function WeakTopics({ schema }: { schema: Schema }) {
  const t = useText();
  const chances = useReport(schema).data?.guess_chances ?? {};
  const guessable = schema.nodes.filter(({ id }) => id in chances);
  const unasked = schema.nodes.filter(
    ({ criticality, proof }) => criticality === "critical" && proof === "confirm",
  );
  const worst = Math.round(100 * Math.max(...Object.values(chances)));
  return (
    <>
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
    </>
  );
}
