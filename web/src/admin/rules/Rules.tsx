import { useState } from "react";
import { Link, useParams, useSearchParams } from "react-router";
import type { Schemas } from "../../api/client";
import { Banner, Button, Column, ErrorBanner, Muted, QueryView, Row, Spinner } from "../../design";
import type { Schema } from "../course/schema";
import { LinkTabs } from "../parts/LinkTabs";
import { rulesPath, STATES, useAccount, useTeach } from "./account";
import { LeaveOut } from "./LeaveOut";
import { RuleList } from "./RuleList";
import { useText } from "./text";

interface Props {
  schema: Schema;
  account: Schemas["AccountRead"];
}

export function Rules({ schema }: { schema: Schema }) {
  const t = useText();
  return (
    <QueryView query={useAccount(schema)}>
      {(account) =>
        account.preparing ? (
          <Spinner>{t("preparing")}</Spinner>
        ) : (
          <Account schema={schema} account={account} />
        )
      }
    </QueryView>
  );
}

function Account({ schema, account }: Props) {
  const t = useText();
  const { nodeId } = useParams();
  const [search] = useSearchParams();
  const topic = schema.nodes.find(({ id }) => id === nodeId);
  const counts = account.topics.find(({ node_id }) => node_id === topic?.id) ?? account;
  const offered = STATES.filter((state) => state !== "uncovered" || counts.uncovered > 0);
  const state =
    offered.find((each) => each === search.get("show")) ??
    (counts.uncovered > 0 ? "uncovered" : "tested");
  return (
    <>
      <Column gap={2}>
        <h2>{topic ? t("ofTopic", { title: topic.title }) : t("title")}</h2>
        <Muted>
          {topic ? <Link to={rulesPath(schema, state)}>{t("wholeCourse")}</Link> : t("intro")}
        </Muted>
      </Column>
      <LinkTabs
        label={t("states")}
        tabs={offered.map((each) => ({
          to: rulesPath(schema, each, topic?.id),
          label: t(`count.${each}`, { count: counts[each] }),
          isCurrent: each === state,
        }))}
      />
      <Muted>{t(`meaning.${state}`)}</Muted>
      {state === "uncovered" && !topic && <Uncovered schema={schema} account={account} />}
      <RuleList
        schema={schema}
        state={state}
        nodeId={topic?.id}
        canDecide={!schema.archived}
        marksStopping={account.unaccounted < account.uncovered}
      />
    </>
  );
}

function Uncovered({ schema, account: { uncovered, unaccounted } }: Props) {
  const t = useText();
  const [leaving, leave] = useState(false);
  const teach = useTeach(schema);
  return (
    <Banner tone={unaccounted ? "warn" : "info"} role="note">
      <Column gap={3}>
        <p>
          {unaccounted ? t("stopping", { count: unaccounted }) : t("tolerated")} {t("teachHint")}
        </p>
        <ErrorBanner error={teach.error} />
        {!schema.archived && (
          <Row gap={2}>
            <Button
              variant="primary"
              isPending={teach.isPending}
              onPress={() => teach.mutate(null)}
            >
              {t("teachAll", { count: uncovered })}
            </Button>
            <Button onPress={() => leave(true)}>{t("leaveAll", { count: uncovered })}</Button>
          </Row>
        )}
      </Column>
      {leaving && <LeaveOut schema={schema} rules={uncovered} onClose={() => leave(false)} />}
    </Banner>
  );
}
