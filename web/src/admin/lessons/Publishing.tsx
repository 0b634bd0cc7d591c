import { Send, Undo2 } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { api } from "../../api/client";
import { useServerText } from "../../api/text";
import { Banner, Button, Card, Checkbox, Confirm, ErrorBanner, Muted, Row } from "../../design";
import { useFormat } from "../../i18n/format";
import { GateError } from "../course/Publish";
import { paramsOf, type Schema, tabPath } from "../course/schema";
import { useDraftWrite, useFirstSeen } from "../course/seen";
import { type Draft, editorPath } from "./draft";
import { EnrollLink } from "../course/EnrollLink";
import { useText } from "./text";

interface Props {
  draft: Draft;
  schema: Schema;
}

export function Publishing({ draft, schema }: Props) {
  const t = useText();
  const format = useFormat();
  if (draft.archived) return null;
  if (draft.unpublished_changes || !draft.published_at)
    return <Unpublished draft={draft} schema={schema} />;
  if (draft.delivery_mode === "dynamic") return <Banner role="note">{t("publish.standby")}</Banner>;
  return (
    <Banner
      tone="success"
      title={t("publish.live")}
      action={<EnrollLink course={draft} label={t("publish.enroll")} />}
    >
      {t("publish.since", { date: format.dateTime(draft.published_at) })}
    </Banner>
  );
}

function Unpublished({ draft, schema }: Props) {
  const t = useText();
  const [discarding, setDiscarding] = useState(false);
  const [retrain, setRetrain] = useState(schema.changing_manual);
  const seen = useFirstSeen(draft.draft_version);
  const { path } = paramsOf(draft);
  const publish = useDraftWrite(seen, (query) =>
    api.POST("/api/v1/courses/{course_id}/publish", { params: { path, query }, body: { retrain } }),
  );
  const discard = useDraftWrite(
    seen,
    (query) => api.POST("/api/v1/courses/{course_id}/modules/discard", { params: { path, query } }),
    () => setDiscarding(false),
  );
  const stage = draft.published_at ? "changes" : "first";
  return (
    <Card>
      <h2>{t(`publish.${stage}.title`)}</h2>
      <Muted>
        {t(`publish.${stage}.body`)} {draft.removed_ids.length > 0 && t("publish.removals")}
      </Muted>
      {schema.changing_manual && (
        <Link to={tabPath(draft, "manual")}>{t("publish.withManual")}</Link>
      )}
      {draft.published_at && draft.delivery_mode === "static" && (
        <Checkbox description={t("publish.retrainHint")} isSelected={retrain} onChange={setRetrain}>
          {t("publish.retrain")}
        </Checkbox>
      )}
      {draft.errors.map((error) =>
        error.node_ids.length > 0 ? (
          <GateError key={error.code} schema={schema} error={error} />
        ) : (
          <Fault key={error.code} draft={draft} error={error} />
        ),
      )}
      <ErrorBanner error={publish.error} />
      <Row>
        <Button
          variant="primary"
          icon={Send}
          isDisabled={draft.errors.length > 0}
          isPending={publish.isPending}
          onPress={() => publish.mutate()}
        >
          {t(`publish.${stage}.submit`)}
        </Button>
        {draft.published_at && (
          <Button variant="quiet" icon={Undo2} onPress={() => setDiscarding(true)}>
            {t("discard.action")}
          </Button>
        )}
      </Row>
      <Confirm
        danger
        isOpen={discarding}
        title={t("discard.title")}
        confirmLabel={t("discard.action")}
        isPending={discard.isPending}
        error={discard.error}
        onConfirm={() => discard.mutate()}
        onClose={() => setDiscarding(false)}
      >
        {t("discard.body")}
      </Confirm>
    </Card>
  );
}

function Fault({ draft, error }: { draft: Draft; error: Draft["errors"][number] }) {
  const wording = useServerText();
  const atFault = ({ id }: { id: string }) => error.ids.includes(id);
  const modules = draft.modules.filter(atFault);
  const lessons = draft.modules.flatMap((module) => module.lessons).filter(atFault);
  return (
    <Banner tone="warn" role="note">
      <p>{wording(error)}</p>
      <Row gap={4} lang={draft.language}>
        {modules.map(({ id, title }) => (
          <strong key={id}>{title}</strong>
        ))}
        {lessons.map(({ id, title }) => (
          <Link key={id} to={editorPath(draft, id)}>
            {title}
          </Link>
        ))}
      </Row>
    </Banner>
  );
}
