import { BookOpenText, Columns2, Pencil, Plus, RefreshCw } from "lucide-react";
import { useState } from "react";
import { $api, api } from "../../api/client";
import {
  Badge,
  Button,
  Checkbox,
  Column,
  Fold,
  FormDialog,
  Muted,
  QueryView,
  Row,
  Spinner,
} from "../../design";
import { SourceText } from "../../lesson";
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
import { FactCard } from "./FactCard";
import { isKept, type Item, NODE, type Place } from "./material";
import { Previews } from "./Previews";
import { QuestionDialog } from "./QuestionDialog";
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
  return (
    <>
      <Column gap={2}>
        <h2 lang={schema.language}>{node.title}</h2>
        <p lang={schema.language}>{node.summary}</p>
        <Row justify="between">
          <Row gap={2}>
            <CriticalityBadge node={node} />
            <NodeState node={node} />
            {node.origin === "source" && <Badge icon={BookOpenText}>{t("fromSource")}</Badge>}
          </Row>
          <Row gap={2}>
            {node.question_count > 0 && !waiting && (
              <Button size="sm" icon={Columns2} onPress={() => setOpen("preview")}>
                {t("preview.action")}
              </Button>
            )}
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
      <Notices notices={node.notices} />
      <Notices notices={node.shortfalls} title={t("missing")} />
      {waiting ? (
        <Spinner>{t("preparing")}</Spinner>
      ) : (
        <Facts place={place} lang={schema.language} editable={editable} />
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

function Facts({ place, lang, editable }: { place: Place; lang: string; editable: boolean }) {
  const t = useText();
  // Held here, so that the dialog and its text outlast a question that a colleague removes.
  const [editing, edit] = useState<Item | "new">();
  // Never from the cache: what was kept may predate a regeneration.
  const query = $api.useQuery("get", `${NODE}/items`, { params: { path: place } }, { gcTime: 0 });
  return (
    <QueryView query={query}>
      {(material) => {
        const card = (fact: (typeof material.facts)[number]) => (
          <FactCard key={fact.id} {...{ place, material, fact, lang, editable }} onEdit={edit} />
        );
        const tested = material.facts.filter(({ required }) => required);
        const kept = tested.filter((fact) => isKept(material, fact));
        const toRead = material.items.length - material.kept_item_ids.length;
        const untested = material.facts.filter(({ required }) => !required);
        return (
          <>
            <Muted>
              {t(toRead < material.items.length ? "onlyNew" : "instruction", { count: toRead })}
            </Muted>
            {tested.filter((fact) => !kept.includes(fact)).map(card)}
            {editable && material.sections.length > 0 && (
              <Row>
                <Button icon={Plus} onPress={() => edit("new")}>
                  {t("question.add")}
                </Button>
              </Row>
            )}
            {kept.length > 0 && (
              <Fold title={t("kept", { count: kept.length })}>{kept.map(card)}</Fold>
            )}
            {untested.length > 0 && (
              <Fold title={t("untested", { count: untested.length })}>{untested.map(card)}</Fold>
            )}
            <Fold title={t("wholeSource")}>
              <SourceText sections={material.sections} facts={material.facts} lang={lang} />
            </Fold>
            {editing && (
              <QuestionDialog
                {...{ place, material }}
                item={editing === "new" ? undefined : editing}
                onClose={() => edit(undefined)}
              />
            )}
          </>
        );
      }}
    </QueryView>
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
