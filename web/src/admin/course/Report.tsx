import { $api, type Schemas } from "../../api/client";
import { Card, Fold, QueryView } from "../../design";
import { RuleCounts } from "../rules/RuleCounts";
import styles from "./course.module.css";
import { Guessing } from "./Guessing";
import { paramsOf, type Schema } from "./schema";
import { useText } from "./text";

export function useReport(schema: Schema) {
  return $api.useQuery("get", "/api/v1/courses/{course_id}/schema/report", {
    params: paramsOf(schema),
  });
}

export function Report({ schema }: { schema: Schema }) {
  const t = useText();
  const report = useReport(schema);
  return (
    <QueryView query={report}>
      {({ coverage, guessability, guess_chances }) => (
        <div className={styles.halves}>
          <Card>
            <h2>{t("report.coverage")}</h2>
            <RuleCounts schema={schema} />
            {coverage.map((manual) => (
              <Uncovered key={manual.document_id} manual={manual} />
            ))}
          </Card>
          <Guessing scores={guessability} chances={guess_chances} />
        </div>
      )}
    </QueryView>
  );
}

function Uncovered({ manual: { uncovered } }: { manual: Schemas["Coverage"] }) {
  const t = useText();
  if (uncovered.length === 0) return null;
  return (
    <Fold title={t("report.uncovered", { count: uncovered.length })}>
      <ul>
        {uncovered.map(({ key, heading, page }) => (
          <li key={key}>{page ? t("report.onPage", { heading, page }) : heading}</li>
        ))}
      </ul>
    </Fold>
  );
}
