import { Check, ChevronLeft, ChevronRight, Network } from "lucide-react";
import { Navigate, useNavigate, useParams } from "react-router";
import { api } from "../../api/client";
import { Button, EmptyState, ErrorBanner, IconButton, Muted, Select } from "../../design";
import { isEditable, type Schema, type SchemaNode, tabPath } from "../course/schema";
import { useDraftWrite, useFirstSeen } from "../course/seen";
import { NODE, useMaterial } from "./material";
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
      <ApprovalBar schema={schema} node={node} />
    </>
  );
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
  const path = { course_id: schema.course_id, node_id: node.id };
  const one = useDraftWrite<string>(
    useFirstSeen(schema.draft_version, node.id),
    (query) => api.POST(`${NODE}/review`, { params: { path, query } }),
    () => (waiting[0] ? go(waiting[0].id) : void navigate(last)),
  );
  const ready = node.preparation === "ready";
  // Or quick presses would approve topics that were never on the screen.
  const isShown = useMaterial(path, ready).data !== undefined;
  const canApprove = isEditable(schema) && ready && isShown && !node.reviewed_at;
  useShortcuts({
    a: () => canApprove && !one.isPending && one.mutate(node.id),
    j: () => go(nodes[place + 1]?.id),
    k: () => go(nodes[place - 1]?.id),
  });
  const named = ({ title, reviewed_at, flag_count: count }: SchemaNode) =>
    reviewed_at ? `✓ ${title}` : count ? t("withDoubts", { title, count }) : title;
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
            options={nodes.map((it, at) => ({ value: it.id, label: `${at + 1}. ${named(it)}` }))}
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
