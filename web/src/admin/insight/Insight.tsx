import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { Card, Column, EmptyState, Grid, Muted, ProgressBar, QueryView } from "../../design";
import { useLocale } from "../../i18n";
import { useFormat } from "../../i18n/format";
import { usePower } from "../../session";
import shared from "../course/course.module.css";
import { type Schema, tabPath } from "../course/schema";
import { Forgotten } from "../forgotten/Forgotten";
import { useDollars } from "../parts/useDollars";
import { RejectedAnswers } from "../review/RejectedAnswers";
import styles from "./insight.module.css";
import { useText } from "./text";
import { Unanswered } from "./Unanswered";

export function Insight({ schema }: { schema: Schema }) {
  const owns = usePower(schema.course_id) !== "reviewer" && schema.source_document_id;
  return (
    <>
      <Sums courseId={schema.course_id} lang={schema.language} />
      <Forgotten courseId={schema.course_id} lang={schema.language} />
      <RejectedAnswers schema={schema} />
      {owns && <Unanswered courseId={schema.course_id} />}
    </>
  );
}

function Sums({ courseId, lang }: { courseId: string; lang: string }) {
  const t = useText();
  const query = $api.useQuery("get", "/api/v1/courses/{course_id}/insight", {
    params: { path: { course_id: courseId } },
  });
  return (
    <QueryView query={query}>
      {(insight) => {
        const { learners, fewest_people: fewest } = insight;
        return learners < fewest ? (
          <EmptyState icon={Users} title={t("tooFew.title", { fewest })}>
            {t("tooFew.body", { count: learners })}
          </EmptyState>
        ) : (
          <>
            <Muted>{t("about", { learners, fewest })}</Muted>
            <Figures insight={insight} />
            <div className={shared.halves}>
              <Missed stage="check" facts={insight.missed_in_checks} fewest={fewest} />
              <Missed stage="pre_test" facts={insight.missed_in_pre_tests} fewest={fewest} />
            </div>
            <Misjudged {...{ courseId, lang }} statements={insight.misjudged_statements} />
          </>
        );
      }}
    </QueryView>
  );
}

function Figures({ insight }: { insight: Schemas["Insight"] }) {
  const t = useText();
  const format = useFormat();
  const locale = useLocale();
  const { time_saved: saved, lessons, model_cost: cost, fewest_people: fewest } = insight;
  const dollars = useDollars();
  const duration = (minutes: number) =>
    (minutes < 120 ? minutes : minutes / 60).toLocaleString(locale, {
      style: "unit",
      unit: minutes < 120 ? "minute" : "hour",
      unitDisplay: "long",
      maximumFractionDigits: 1,
    });
  return (
    <Grid>
      <Figure title={t("saved.title")} value={saved && duration(saved.minutes)}>
        {saved
          ? t("saved.body", {
              skipped: format.number(saved.skipped),
              all: format.number(saved.pre_tests),
            })
          : t("saved.tooFew", { fewest })}
      </Figure>
      <Figure
        title={t("reuse.title")}
        value={lessons && format.percent(lessons.cache_hits / lessons.served)}
      >
        {lessons
          ? t("reuse.body", {
              hits: format.number(lessons.cache_hits),
              all: format.number(lessons.served),
            })
          : t("reuse.tooFew", { fewest })}
      </Figure>
      {cost && (
        <Figure title={t("cost.title")} value={dollars(cost)}>
          {cost.calls === 0
            ? t("cost.none")
            : t("cost.body", {
                each: dollars(cost, insight.learners),
                tokens: format.number(cost.tokens),
              })}
        </Figure>
      )}
    </Grid>
  );
}

function Figure(props: { title: string; value: string | null; children: ReactNode }) {
  return (
    <Card role="group" aria-label={props.title}>
      <Column gap={2}>
        <h2 className={styles.title}>{props.title}</h2>
        {props.value && <strong className={styles.figure}>{props.value}</strong>}
        <Muted>{props.children}</Muted>
      </Column>
    </Card>
  );
}

type Fact = Schemas["MissedFact"];

function Missed({ stage, facts, fewest }: { stage: Fact["stage"]; facts: Fact[]; fewest: number }) {
  const t = useText();
  return (
    <Card role="group" aria-label={t(`missed.${stage}.title`)}>
      <Column gap={1}>
        <h2 className={styles.title}>{t(`missed.${stage}.title`)}</h2>
        <Muted>{facts.length ? t(`missed.${stage}.body`) : t("missed.none", { fewest })}</Muted>
      </Column>
      {facts.map(({ node_id, node_title: topic, text, page, missed_by: missed, people }) => (
        <Column key={node_id + text} gap={1}>
          <p>{text}</p>
          <ProgressBar
            label={page ? t("missed.onPage", { topic, page }) : topic}
            value={missed}
            max={people}
            valueLabel={t("missed.count", { missed, people })}
          />
        </Column>
      ))}
    </Card>
  );
}

interface MisjudgedProps {
  courseId: string;
  lang: string;
  statements: Schemas["MisjudgedStatement"][];
}

function Misjudged({ courseId, lang, statements }: MisjudgedProps) {
  const t = useText();
  if (statements.length === 0) return null;
  return (
    <Card role="group" aria-label={t("misjudged.title")}>
      <Column gap={1}>
        <h2 className={styles.title}>{t("misjudged.title")}</h2>
        <Muted>{t("misjudged.body")}</Muted>
      </Column>
      {statements.map(({ item_id, node_id, node_title, text, correct, missed_by, people }) => (
        <Column key={item_id} gap={1}>
          <p lang={lang}>
            {text}{" "}
            <Link to={tabPath({ course_id: courseId }, "review", node_id)}>{node_title}</Link>
          </p>
          <ProgressBar
            label={t(correct ? "misjudged.right" : "misjudged.wrong")}
            value={missed_by}
            max={people}
            valueLabel={t("missed.count", { missed: missed_by, people })}
          />
        </Column>
      ))}
    </Card>
  );
}
