import {
  ArrowDown,
  ArrowRight,
  ArrowUp,
  BookOpenText,
  Network,
  Pencil,
  Plus,
  Sparkles,
  Trash2,
} from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import {
  Badge,
  Banner,
  Button,
  Confirm,
  EmptyState,
  ErrorBanner,
  Fold,
  IconButton,
  LinkButton,
  Muted,
  ProgressBar,
  Row,
} from "../../design";
import { useFormat } from "../../i18n/format";
import { PrintSigns } from "../../signs/PrintSigns";
import { Notices } from "../Notices";
import { ReportedQuestions } from "../review/ReportedQuestions";
import { RewriteOffer } from "../review/RewriteOffer";
import { ReportedLessons } from "../written/WrittenLessons";
import styles from "./course.module.css";
import { Graph } from "./Graph";
import { HardAlert } from "./HardAlert";
import { CriticalityBadge, NodeState } from "./NodeBadges";
import { NodeDialog } from "./NodeDialog";
import { ProposalFailure, ProposeDialog } from "./Proposal";
import {
  beingPrepared,
  isEditable,
  type Schema,
  type SchemaNode,
  tabPath,
  useSaveNodes,
  wasPublished,
} from "./schema";
import { useText } from "./text";

export function Outline({ schema }: { schema: Schema }) {
  const t = useText();
  const { nodes } = schema;
  const [open, setOpen] = useState<"add" | "propose">();
  const close = () => setOpen(undefined);
  const editable = isEditable(schema);
  const isLive = schema.schema_status === "validated";
  // What is said of a proposal matters until the topics are published.
  const drafting = editable && (!isLive || schema.unpublished_changes);
  const removed = [
    ...schema.removed_nodes,
    ...schema.archived_nodes.filter((node) => !node.unpublished_changes),
  ];
  const prepared = nodes.filter((node) => !beingPrepared(node)).length;
  return (
    <>
      <ReportedQuestions schema={schema} />
      <ReportedLessons courseId={schema.course_id} lang={schema.language} />
      {editable && isLive && !schema.unpublished_changes && <Muted>{t("changes.none")}</Muted>}
      {editable && isLive && schema.unpublished_changes && (
        <Banner
          role="note"
          tone="warn"
          action={
            <LinkButton
              to={tabPath(schema, schema.changing_manual ? "manual" : "publish")}
              size="sm"
            >
              {t("changes.go")}
            </LinkButton>
          }
        >
          {t("changes.waiting")}
        </Banner>
      )}
      {editable && <RewriteOffer schema={schema} />}
      {schema.proposal?.status === "failed" && editable && <ProposalFailure schema={schema} />}
      {schema.outline_origin === "source" && drafting && (
        <Banner role="note" icon={BookOpenText}>
          {t("outline.fromSource")}
        </Banner>
      )}
      {drafting && <Notices notices={schema.notices} />}
      {prepared < nodes.length && (
        <ProgressBar
          label={t("outline.preparing")}
          value={prepared}
          max={nodes.length}
          valueLabel={t("outline.count", { done: prepared, total: nodes.length })}
        />
      )}
      {editable && (
        <Row gap={2}>
          {nodes.length > 0 && drafting && (
            <LinkButton
              to={tabPath(schema, "review")}
              variant="primary"
              size="sm"
              icon={ArrowRight}
            >
              {t("outline.review")}
            </LinkButton>
          )}
          <Button size="sm" icon={Plus} onPress={() => setOpen("add")}>
            {t("node.add")}
          </Button>
          <Button variant="quiet" size="sm" icon={Sparkles} onPress={() => setOpen("propose")}>
            {t("proposal.again")}
          </Button>
          {nodes.some((node) => node.published) && <PrintSigns courseId={schema.course_id} />}
        </Row>
      )}
      {nodes.length === 0 ? (
        <EmptyState icon={Network} title={t("outline.empty")} />
      ) : (
        <>
          {nodes.some((node) => node.prerequisite_node_ids.length > 0) && (
            <Fold title={t("outline.graph")}>
              <Graph schema={schema} />
            </Fold>
          )}
          <ol className={styles.nodes} aria-label={t("tabs.topics")}>
            {nodes.map((node, place) => (
              <NodeRow key={node.id} schema={schema} node={node} place={place} />
            ))}
          </ol>
        </>
      )}
      {editable && removed.length > 0 && <Removed schema={schema} nodes={removed} />}
      {open === "add" && <NodeDialog schema={schema} onClose={close} />}
      {open === "propose" && <ProposeDialog schema={schema} onClose={close} />}
    </>
  );
}

function NodeRow({ schema, node, place }: { schema: Schema; node: SchemaNode; place: number }) {
  const t = useText();
  const format = useFormat();
  const [open, setOpen] = useState<"edit" | "remove">();
  const close = () => setOpen(undefined);
  const save = useSaveNodes(schema, close);
  const others = schema.nodes.filter((other) => other !== node);
  const moveTo = (to: number) => save.mutate([...others.slice(0, to), node, ...others.slice(to)]);
  const before = schema.nodes.filter(({ id }) => node.prerequisite_node_ids.includes(id));
  const { title } = node;
  return (
    <li>
      <span className={styles.place}>{place + 1}</span>
      <div className={styles.about}>
        <Link to={tabPath(schema, "review", node.id)} lang={schema.language}>
          {title}
        </Link>
        <Muted lang={schema.language}>{node.summary}</Muted>
        <Row gap={2}>
          <CriticalityBadge node={node} />
          {node.job_titles.length > 0 && (
            <Badge>{t("node.onlyFor", { jobs: node.job_titles.join(", ") })}</Badge>
          )}
          <NodeState node={node} />
          {wasPublished(schema) && node.unpublished_changes && (
            <Badge tone="warn">{t("changes.topic")}</Badge>
          )}
          {before.length > 0 && (
            <Muted>
              {t("outline.after", { titles: format.list(before.map((it) => it.title)) })}
            </Muted>
          )}
        </Row>
        <HardAlert courseId={schema.course_id} nodeId={node.id} />
        {!open && <ErrorBanner error={save.error} />}
      </div>
      {isEditable(schema) && (
        <Row gap={1}>
          {node.published && <PrintSigns courseId={schema.course_id} topic={node} />}
          <IconButton
            icon={Pencil}
            size="sm"
            label={t("node.edit", { title })}
            onPress={() => setOpen("edit")}
          />
          <IconButton
            icon={ArrowUp}
            size="sm"
            label={t("node.up", { title })}
            isDisabled={place === 0}
            onPress={() => moveTo(place - 1)}
          />
          <IconButton
            icon={ArrowDown}
            size="sm"
            label={t("node.down", { title })}
            isDisabled={place === others.length}
            onPress={() => moveTo(place + 1)}
          />
          <IconButton
            icon={Trash2}
            size="sm"
            label={t("node.remove", { title })}
            onPress={() => setOpen("remove")}
          />
        </Row>
      )}
      {open === "edit" && <NodeDialog schema={schema} node={node} onClose={close} />}
      <Confirm
        danger
        isOpen={open === "remove"}
        title={t("node.remove", { title })}
        confirmLabel={t("node.removeConfirm")}
        isPending={save.isPending}
        error={save.error}
        onConfirm={() => save.mutate(others)}
        onClose={close}
      >
        {t(node.published ? "node.removeBody" : "node.deleteBody")}
      </Confirm>
    </li>
  );
}

function Removed({ schema, nodes }: { schema: Schema; nodes: SchemaNode[] }) {
  const t = useText();
  const save = useSaveNodes(schema);
  return (
    <>
      <h2>{t("outline.archived")}</h2>
      {nodes.map((node) => (
        <Row key={node.id}>
          <span lang={schema.language}>{node.title}</span>
          {node.unpublished_changes && <Badge tone="warn">{t("changes.stillLive")}</Badge>}
          <Button size="sm" onPress={() => save.mutate([...schema.nodes, node])}>
            {t("restore")}
          </Button>
        </Row>
      ))}
      <ErrorBanner error={save.error} />
    </>
  );
}
