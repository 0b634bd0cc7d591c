import { useState } from "react";
import { Link } from "react-router";
import { $api } from "../../api/client";
import { Badge, Button, BY_CURSOR, Card, ErrorBanner, Muted, Paged, Row } from "../../design";
import { useFormat } from "../../i18n/format";
import { paramsOf, type Schema, tabPath } from "../course/schema";
import { type Rule, type State, useTeach } from "./account";
import { LeaveOut } from "./LeaveOut";
import styles from "./rules.module.css";
import { useText } from "./text";

interface Props {
  schema: Schema;
  state: State;
  nodeId?: string;
  canDecide: boolean;
  /** Some rules in no topic stop publishing and others do not, so each says which. */
  marksStopping: boolean;
}

export function RuleList({ schema, state, nodeId, canDecide, marksStopping }: Props) {
  const t = useText();
  const [leaving, leave] = useState<Rule[]>();
  const teach = useTeach(schema);
  const rules = $api.useInfiniteQuery(
    "get",
    "/api/v1/courses/{course_id}/schema/rules",
    { params: { ...paramsOf(schema), query: { state, node_id: nodeId } } },
    BY_CURSOR,
  );
  const canLeave = canDecide && state !== "left_out";
  const canTeach = canDecide && (state === "left_out" || state === "uncovered");
  return (
    <>
      <ErrorBanner error={teach.error} />
      <Paged query={rules}>
        {(items) => (
          <>
            {items.length === 0 && <Muted>{t("none")}</Muted>}
            {bySection(items).map(([section, own]) => (
              <Card key={section}>
                <Row justify="between">
                  <h3 lang={schema.language}>{section.split(" > ").slice(-2).join(" › ")}</h3>
                  {canLeave && own.length > 1 && (
                    <Button size="sm" variant="quiet" onPress={() => leave(own.slice(0, 500))}>
                      {t("leaveSection", { count: Math.min(own.length, 500) })}
                    </Button>
                  )}
                </Row>
                <ul className={styles.rules}>
                  {own.map((rule) => (
                    <li key={rule.id}>
                      <div>
                        <p id={rule.id} className={styles.words} lang={schema.language}>
                          {rule.text}
                        </p>
                        <Fate schema={schema} rule={rule} />
                      </div>
                      <Row gap={2}>
                        {marksStopping && rule.stops_publishing && (
                          <Badge tone="warn">{t("stops")}</Badge>
                        )}
                        {canTeach && (
                          <Button
                            size="sm"
                            aria-describedby={rule.id}
                            isPending={teach.isPending && teach.variables?.[0] === rule.id}
                            onPress={() => teach.mutate([rule.id])}
                          >
                            {t(rule.reason ? "putBack" : "teach")}
                          </Button>
                        )}
                        {canLeave && (
                          <Button
                            size="sm"
                            aria-describedby={rule.id}
                            onPress={() => leave([rule])}
                          >
                            {t("leaveOut")}
                          </Button>
                        )}
                      </Row>
                    </li>
                  ))}
                </ul>
              </Card>
            ))}
          </>
        )}
      </Paged>
      {leaving && <LeaveOut schema={schema} rules={leaving} onClose={() => leave(undefined)} />}
    </>
  );
}

function bySection(rules: Rule[]): [string, Rule[]][] {
  const sections = new Map<string, Rule[]>();
  for (const rule of rules)
    sections.set(rule.section, [...(sections.get(rule.section) ?? []), rule]);
  return [...sections];
}

function Fate({ schema, rule }: { schema: Schema; rule: Rule }) {
  const t = useText();
  const format = useFormat();
  const topic = schema.nodes.find(({ id }) => id === rule.node_id);
  const why = rule.left_out_at
    ? t("leftOutBy", {
        name: rule.left_out_by_name ?? t("erased"),
        date: format.date(rule.left_out_at),
        reason: rule.reason ?? "",
      })
    : rule.matter && t(`matter.${rule.matter}`);
  const page = rule.page && t("page", { page: rule.page });
  if (!(page || why || topic)) return null;
  return (
    <Muted>
      {page}
      {page && (why || topic) && " · "}
      {why}
      {topic && (
        <>
          {t("inTopic")}{" "}
          <Link to={tabPath(schema, "review", topic.id)} lang={schema.language}>
            {topic.title}
          </Link>
        </>
      )}
    </Muted>
  );
}
