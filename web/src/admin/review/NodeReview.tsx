import { BookCheck, BookOpenText, Columns2, ListChecks, Pencil, RefreshCw } from "lucide-react";
import { useState } from "react";
import { api } from "../../api/client";
import {
  Badge,
  Button,
  Checkbox,
  Column,
  ErrorBanner,
  FormDialog,
  Muted,
  Row,
  Spinner,
} from "../../design";
import { CriticalityBadge, NodeState } from "../course/NodeBadges";
import { NodeDialog } from "../course/NodeDialog";
import {
  beingPrepared,
  isEditable,
  isUpdated,
  type Schema,
  type SchemaNode,
} from "../course/schema";
import { useDraftWrite, useFirstSeen } from "../course/seen";
import { EditTouchedTopic, TopicChanges } from "../manual/InReview";
import { Notices } from "../Notices";
import { ActionMenu } from "../parts/ActionMenu";
import { RuleCounts } from "../rules/RuleCounts";
import { WrittenLessonsButton } from "../written/WrittenLessons";
import { NODE, type Place } from "./material";
import { Passages } from "./Passages";
import { Previews } from "./Previews";
import { useText } from "./text";

interface Props {
  schema: Schema;
  node: SchemaNode;
}

export function NodeReview({ schema, node }: Props) {
  const t = useText();
  const [open, setOpen] = useState<"edit" | "regenerate" | "preview">();
  const close = () => setOpen(undefined);
  const place = { course_id: schema.course_id, node_id: node.id };
  const editable = isEditable(schema);
  const updating = isUpdated(schema, node);
  const Edit = updating ? EditTouchedTopic : NodeDialog;
  const waiting = beingPrepared(node);
  const confirmed = node.proof === "confirm";
  const switchProof = useDraftWrite(schema.draft_version, (query) =>
    api.PUT(`${NODE}/proof`, {
      params: { path: place, query },
      body: { proof: confirmed ? "check" : "confirm" },
    }),
  );
  return (
    <>
      <Column gap={2}>
        <h2 lang={schema.language}>{node.title}</h2>
        <Muted lang={schema.language}>{node.summary}</Muted>
        <Row justify="between">
          <Row gap={2}>
            <CriticalityBadge node={node} />
            <NodeState node={node} />
            {confirmed && <Badge icon={BookCheck}>{t("proof.confirm")}</Badge>}
            {!confirmed && node.origin === "source" && (
              <Badge icon={BookOpenText}>{t("recall.badge")}</Badge>
            )}
            <RuleCounts schema={schema} nodeId={node.id} />
          </Row>
          <Row gap={2}>
            {(confirmed || node.question_count > 0) && !waiting && (
              <Button size="sm" icon={Columns2} onPress={() => setOpen("preview")}>
                {t("preview.action")}
              </Button>
            )}
            {node.published && <WrittenLessonsButton nodeId={node.id} lang={schema.language} />}
            <ActionMenu
              label={t("more")}
              actions={[
                editable && {
                  label: t("editTopic"),
                  icon: Pencil,
                  onAction: () => setOpen("edit"),
                },
                editable &&
                  !waiting && {
                    label: t(confirmed ? "proof.toCheck" : "proof.toConfirm"),
                    icon: confirmed ? ListChecks : BookCheck,
                    onAction: () => switchProof.mutate(),
                  },
                editable &&
                  !waiting && {
                    label: t("regenerate.action"),
                    icon: RefreshCw,
                    onAction: () => setOpen("regenerate"),
                  },
              ]}
            />
          </Row>
        </Row>
      </Column>
      {updating && <TopicChanges schema={schema} node={node} />}
      <ErrorBanner error={switchProof.error} />
      <Notices notices={node.notices} />
      <Notices notices={node.shortfalls} title={t("missing")} />
      {waiting ? (
        <Spinner>{t("preparing")}</Spinner>
      ) : (
        <Passages {...{ place, node, editable }} lang={schema.language} />
      )}
      {open === "edit" && <Edit schema={schema} node={node} onClose={close} />}
      {open === "regenerate" && (
        <Regenerate
          place={place}
          version={schema.draft_version}
          canKeep={updating && node.published}
          onClose={close}
        />
      )}
      {open === "preview" && <Previews nodeId={node.id} lang={schema.language} onClose={close} />}
    </>
  );
}

function Regenerate({
  place,
  version,
  canKeep,
  onClose,
}: {
  place: Place;
  version: number;
  canKeep: boolean;
  onClose: () => void;
}) {
  const t = useText();
  const [source_only, setSourceOnly] = useState(false);
  const [only_changes, setOnlyChanges] = useState(canKeep);
  const write = useDraftWrite(
    useFirstSeen(version),
    (query) =>
      api.POST(`${NODE}/regenerate`, {
        params: { path: place, query },
        body: { source_only, only_changes },
      }),
    onClose,
  );
  return (
    <FormDialog
      title={t("regenerate.action")}
      submitLabel={t(only_changes ? "regenerate.action" : "regenerate.submit")}
      write={write}
      onSubmit={write.mutate}
      onClose={onClose}
    >
      {!only_changes && <p>{t("regenerate.body")}</p>}
      {canKeep && (
        <Checkbox isSelected={only_changes} onChange={setOnlyChanges}>
          {t("regenerate.onlyChanges")}
        </Checkbox>
      )}
      <Checkbox isSelected={source_only} onChange={setSourceOnly}>
        {t("regenerate.sourceOnly")}
      </Checkbox>
    </FormDialog>
  );
}
