import { useId } from "react";
import { Link } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { Card, Column, Muted, ProgressBar, QueryView } from "../../design";
import styles from "../insight/insight.module.css";
import { useText } from "./text";

export function Forgotten({ courseId, lang }: { courseId: string; lang: string }) {
  const t = useText();
  const heading = useId();
  const query = $api.useQuery("get", "/api/v1/courses/{course_id}/forgotten-rules", {
    params: { path: { course_id: courseId } },
  });
  return (
    <QueryView query={query}>
      {({ items, days, fewest_people: fewest }) => (
        <Card role="group" aria-labelledby={heading}>
          <Column gap={1}>
            <h2 id={heading} className={styles.title}>
              {t("title")}
            </h2>
            <Muted>{items.length ? t("body", { days }) : t("none", { fewest })}</Muted>
          </Column>
          {items.map((rule, place) => (
            <Rule key={place} rule={rule} lang={lang} />
          ))}
        </Card>
      )}
    </QueryView>
  );
}

function Rule({ rule, lang }: { rule: Schemas["ForgottenRule"]; lang: string }) {
  const t = useText();
  const { title, page, section, people, missed_by: missed } = rule;
  return (
    <Column gap={1}>
      <p>
        <span lang={lang}>{rule.text}</span>{" "}
        {rule.document_id && (
          <Link to={`/manuals/${rule.document_id}`} state={{ section }}>
            {t("passage")}
          </Link>
        )}
      </p>
      <ProgressBar
        label={page ? t("onPage", { title, page }) : title}
        value={missed}
        max={people}
        valueLabel={t("count", { missed, people })}
      />
    </Column>
  );
}
