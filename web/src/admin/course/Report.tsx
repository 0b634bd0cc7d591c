import { $api, type Schemas } from "../../api/client";
import { Card, Muted, ProgressBar, QueryView } from "../../design";
import styles from "./course.module.css";
import { Guessing } from "./Guessing";
import { paramsOf, type Schema } from "./schema";
import { useText } from "./text";

export function Report({ schema }: { schema: Schema }) {
  const t = useText();
  const report = $api.useQuery("get", "/api/v1/courses/{course_id}/schema/report", {
    params: paramsOf(schema),
  });
  return (
    <QueryView query={report}>
      {({ coverage, guessability }) => (
        <div className={styles.halves}>
          <Card>
            <h2>{t("report.coverage")}</h2>
            {coverage.map((manual) => (
              <Coverage key={manual.document_id} manual={manual} />
            ))}
          </Card>
          <Guessing scores={guessability} />
        </div>
      )}
    </QueryView>
  );
}

function Coverage({ manual }: { manual: Schemas["Coverage"] }) {
  const t = useText();
  return (
    <>
      <ProgressBar label={manual.filename} value={manual.covered_words} max={manual.words} />
      <Muted>{t(manual.uncovered.length ? "report.uncovered" : "report.allCovered")}</Muted>
      {manual.uncovered.length > 0 && (
        <ul>
          {manual.uncovered.map(({ key, heading, page }) => (
            <li key={key}>{page ? t("report.onPage", { heading, page }) : heading}</li>
          ))}
        </ul>
      )}
    </>
  );
}
