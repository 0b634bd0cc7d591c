import { $api } from "../../api/client";
import { Badge, Card, Column, Muted, QueryView } from "../../design";
import styles from "./insight.module.css";
import { useText } from "./text";

export function Unanswered({ courseId }: { courseId: string }) {
  const t = useText();
  const query = $api.useQuery("get", "/api/v1/courses/{course_id}/unanswered-questions", {
    params: { path: { course_id: courseId } },
  });
  return (
    <QueryView query={query}>
      {({ questions, fewest_people: fewest }) => (
        <Card role="group" aria-label={t("unanswered.title")}>
          <Column gap={1}>
            <h2 className={styles.title}>{t("unanswered.title")}</h2>
            <Muted>
              {questions.length ? t("unanswered.body") : t("unanswered.tooFew", { fewest })}
            </Muted>
          </Column>
          {questions.map(({ text, people }) => (
            <p key={text} dir="auto">
              {text} {people > 1 && <Badge>{t("unanswered.askedBy", { people })}</Badge>}
            </p>
          ))}
        </Card>
      )}
    </QueryView>
  );
}
