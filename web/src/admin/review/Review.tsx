import { Check, CheckCheck, ChevronLeft, ChevronRight, Network } from "lucide-react";
import { useState } from "react";
import { Navigate, useNavigate, useParams } from "react-router";
import { api } from "../../api/client";
import {
  Button,
  Confirm,
  EmptyState,
  ErrorBanner,
  IconButton,
  Muted,
  Row,
  Select,
} from "../../design";
import { isEditable, type Schema, type SchemaNode, tabPath } from "../course/schema";
import { useDraftWrite, useFirstSeen } from "../course/seen";
import { NodeReview } from "./NodeReview";
import styles from "./review.module.css";
import { useText } from "./text";
import { useShortcuts } from "./useShortcuts";

/** During an update of the manual: the topics that have changed, and the one that was asked for. */
function underReview(schema: Schema, nodeId?: string): Schema {
  const nodes = schema.nodes.filter(
    (node) => node.id === nodeId || (node.has_draft && node.source_headings.length > 0),
  );
  return schema.changing_manual && nodes.length > 0 ? { ...schema, nodes } : schema;
}

export function Review(props: { schema: Schema }) {
  const t = useText();
  const { nodeId } = useParams();
  const schema = underReview(props.schema, nodeId);
  const node = schema.nodes.find(({ id }) => id === nodeId);
  const first = schema.nodes.find(({ reviewed_at }) => !reviewed_at) ?? schema.nodes[0];
  if (!first) return <EmptyState icon={Network} title={t("empty")} />;
  if (!node) return <Navigate replace to={tabPath(schema, "review", first.id)} />;
  return (
    <>
      <NodeReview key={node.id} schema={schema} node={node} />
      {isEditable(schema) && <ApproveOptional schema={schema} />}
      <ApprovalBar schema={schema} node={node} />
    </>
  );
}

async function approve({ course_id }: Schema, nodes: SchemaNode[], query: { seen: number }) {
  for (const { id } of nodes) {
    await api.POST("/api/v1/courses/{course_id}/schema/nodes/{node_id}/review", {
      params: { path: { course_id, node_id: id }, query },
    });
  }
}

function ApprovalBar({ schema, node }: { schema: Schema; node: SchemaNode }) {
  const t = useText();
  const navigate = useNavigate();
  const { nodes } = schema;
  const place = nodes.indexOf(node);
  const go = (id?: string) => id && void navigate(tabPath(schema, "review", id));
  const waiting = [...nodes.slice(place + 1), ...nodes.slice(0, place)].filter(
    (it) => !it.reviewed_at,
  );
  const last = tabPath(schema, schema.changing_manual ? "manual" : "publish");
  const one = useDraftWrite<string>(
    useFirstSeen(schema.draft_version, node.id),
    (query) => approve(schema, [node], query),
    () => (waiting[0] ? go(waiting[0].id) : void navigate(last)),
  );
  const canApprove = isEditable(schema) && node.preparation === "ready" && !node.reviewed_at;
  useShortcuts({
    a: () => canApprove && !one.isPending && one.mutate(node.id),
    j: () => go(nodes[place + 1]?.id),
    k: () => go(nodes[place - 1]?.id),
  });
  return (
    <div className={styles.bar}>
      <ErrorBanner error={one.variables === node.id && one.error} />
      <div className={styles.controls}>
        <IconButton
          className={styles.step}
          icon={ChevronLeft}
          label={t("previous")}
          isDisabled={place === 0}
          onPress={() => go(nodes[place - 1]?.id)}
        />
        <IconButton
          className={styles.step}
          icon={ChevronRight}
          label={t("next")}
          isDisabled={place === nodes.length - 1}
          onPress={() => go(nodes[place + 1]?.id)}
        />
        <div className={styles.picker}>
          <Select
            hideLabel
            label={t("topic")}
            options={nodes.map(({ id, title, reviewed_at }, at) => ({
              value: id,
              label: `${reviewed_at ? "✓" : `${at + 1}.`} ${title}`,
            }))}
            value={node.id}
            onChange={go}
          />
        </div>
        {isEditable(schema) && (
          <>
            <Muted className={styles.keys}>
              {t("progress", {
                done: nodes.filter((it) => it.reviewed_at).length,
                total: nodes.length,
              })}{" "}
              · {t("keys")}
            </Muted>
            <Button
              variant="primary"
              icon={Check}
              isDisabled={!canApprove}
              isPending={one.isPending}
              onPress={() => one.mutate(node.id)}
            >
              {t(node.reviewed_at ? "approved" : "approve")}
            </Button>
          </>
        )}
      </div>
    </div>
  );
}

/** Critical topics decide who is certified, so those are approved one by one. */
function ApproveOptional({ schema }: { schema: Schema }) {
  const t = useText();
  const [asking, ask] = useState(false);
  const optional = schema.nodes.filter(
    (it) => it.criticality !== "critical" && it.preparation === "ready" && !it.reviewed_at,
  );
  const all = useDraftWrite(
    useFirstSeen(schema.draft_version),
    (query) => approve(schema, optional, query),
    () => ask(false),
  );
  if (optional.length < 2) return null;
  const label = t("optional.action", { count: optional.length });
  return (
    <Row>
      <Button size="sm" icon={CheckCheck} onPress={() => ask(true)}>
        {label}
      </Button>
      <Confirm
        isOpen={asking}
        title={label}
        confirmLabel={t("optional.confirm")}
        isPending={all.isPending}
        error={all.error}
        onConfirm={() => all.mutate()}
        onClose={() => ask(false)}
      >
        {t("optional.body")}
      </Confirm>
    </Row>
  );
}
