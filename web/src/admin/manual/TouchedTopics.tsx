import { ListChecks, Trash2, Undo2 } from "lucide-react";
import { useState } from "react";
import {
  Badge,
  Button,
  Card,
  Column,
  ErrorBanner,
  Fold,
  LinkButton,
  Muted,
  Row,
} from "../../design";
import { NodeState } from "../course/NodeBadges";
import { beingPrepared, type SchemaNode, tabPath } from "../course/schema";
import styles from "./manual.module.css";
import { useText } from "./text";
import { TopicDialog } from "./TopicDialog";
import { type Impact, type UpdateProps, useDecision } from "./update";

export function TouchedTopics(props: UpdateProps) {
  const t = useText();
  const touched = props.update.nodes.filter(({ fate }) => fate !== "untouched");
  const untouched = props.update.nodes.length - touched.length;
  return (
    <Column gap={3}>
      <h3>{t("topics.title", { count: touched.length })}</h3>
      {touched.map((impact) => {
        const node = [...props.schema.nodes, ...props.schema.removed_nodes].find(
          ({ id }) => id === impact.id,
        );
        return node && <Topic key={impact.id} {...props} impact={impact} node={node} />;
      })}
      {untouched > 0 && <Muted>{t("topics.untouched", { count: untouched })}</Muted>}
    </Column>
  );
}

function Topic({ impact, node, ...props }: UpdateProps & { impact: Impact; node: SchemaNode }) {
  const { schema } = props;
  const { fate } = impact;
  const t = useText();
  const [editing, edit] = useState(false);
  const decide = useDecision(props);
  const toReview = fate === "changed" || fate === "new";
  const retired = fate === "retired";
  return (
    <Card role="group" aria-label={impact.title}>
      <Row gap={2}>
        <h4 lang={schema.language}>{impact.title}</h4>
        {toReview && <NodeState node={node} />}
        {fate !== "changed" && fate !== "untouched" && (
          <Badge tone={fate === "gone" ? "danger" : "neutral"}>{t(`topics.fate.${fate}`)}</Badge>
        )}
      </Row>
      {(fate === "gone" || retired) && <p>{t(`topics.${fate}`)}</p>}
      {toReview && !beingPrepared(node) && (
        <p>
          {t("topics.newQuestions", { count: impact.questions_new })}{" "}
          {impact.questions_kept > 0 && t("topics.kept", { count: impact.questions_kept })}
        </p>
      )}
      {fate === "changed" && <Dropped impact={impact} lang={schema.language} />}
      <ErrorBanner error={decide.error} />
      <Row gap={2}>
        {toReview && (
          <LinkButton
            to={tabPath(schema, "review", node.id)}
            variant={node.reviewed_at ? "secondary" : "primary"}
            icon={ListChecks}
          >
            {t("topics.review")}
          </LinkButton>
        )}
        {fate === "gone" && <Button onPress={() => edit(true)}>{t("topics.choose")}</Button>}
        <Button
          variant={toReview ? "quiet" : "secondary"}
          icon={retired ? Undo2 : Trash2}
          isPending={decide.isPending}
          onPress={() => decide.mutate({ nodeId: node.id, retired: !retired })}
        >
          {t(retired ? "topics.keep" : "topics.retire")}
        </Button>
      </Row>
      {editing && <TopicDialog {...props} node={node} onClose={() => edit(false)} />}
    </Card>
  );
}

function Dropped({ impact, lang }: { impact: Impact; lang: string }) {
  const t = useText();
  return (["facts_dropped", "questions_dropped"] as const).map(
    (kind) =>
      impact[kind].length > 0 && (
        <Fold key={kind} title={t(`topics.${kind}`, { count: impact[kind].length })}>
          <ul lang={lang} className={styles.dropped}>
            {impact[kind].map((text, place) => (
              <li key={place}>{text}</li>
            ))}
          </ul>
        </Fold>
      ),
  );
}
