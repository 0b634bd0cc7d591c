import { ArrowRight, ShieldCheck, Undo2 } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { api, type Schemas } from "../../api/client";
import { useServerText } from "../../api/text";
import {
  Banner,
  Button,
  Card,
  Checkbox,
  Confirm,
  ErrorBanner,
  Fold,
  LinkButton,
  Row,
} from "../../design";
import { useFormat } from "../../i18n/format";
import { useDraft } from "../../session/useDraft";
import { CheckList, toggled } from "../parts/CheckList";
import { DecideLink } from "../rules/RuleCounts";
import { OptionalTopics } from "./OptionalTopics";
import { Report } from "./Report";
import { paramsOf, type Schema, tabPath, wasPublished } from "./schema";
import { useDraftWrite, useFirstSeen } from "./seen";
import { EnrollLink } from "./EnrollLink";
import { useText } from "./text";
import { TopicLinks } from "./TopicLinks";
import { WeakTopics } from "./WeakTopics";

const MOST_NAMED = 5;

export function Publish({ schema }: { schema: Schema }) {
  const t = useText();
  const format = useFormat();
  const liveSince = !schema.unpublished_changes && schema.validated_at;
  return (
    <>
      {liveSince && (
        <Banner
          tone="success"
          title={t("publish.live")}
          action={<EnrollLink course={schema} label={t("publish.enroll")} />}
        >
          {t("publish.since", { date: format.dateTime(liveSince) })}
        </Banner>
      )}
      <WeakTopics schema={schema} />
      {!liveSince && <Validation schema={schema} />}
      <Report schema={schema} />
    </>
  );
}

function Validation({ schema }: { schema: Schema }) {
  const t = useText();
  const published = schema.nodes.filter((node) => node.published);
  const [chosen, choose, forget] = useDraft<string[] | null>(
    `retrain.${schema.course_id}.${schema.schema_version}`,
    null,
  );
  const retrain = chosen ?? published.filter((node) => node.source_changed).map(({ id }) => id);
  const seen = useFirstSeen(schema.draft_version);
  const validate = useDraftWrite(
    seen,
    (query) =>
      api.POST("/api/v1/courses/{course_id}/schema/validate", {
        params: { ...paramsOf(schema), query },
        body: { retrain_node_ids: retrain.filter((id) => published.some((it) => it.id === id)) },
      }),
    forget,
  );
  const blocked = schema.errors.length > 0;
  const toReview = blocked && schema.nodes.some((node) => !node.reviewed_at);
  const isLive = schema.validated_at !== null;
  const changed = wasPublished(schema) && schema.unpublished_changes;
  return (
    <Card>
      <h2>{t(blocked ? "publish.blocked" : "publish.ready")}</h2>
      {changed && <Changes schema={schema} />}
      {schema.errors.map((error) => (
        <GateError key={error.code} schema={schema} error={error} />
      ))}
      {!blocked && <p>{t(isLive ? "changes.meaning" : "publish.meaning")}</p>}
      {!blocked && <OptionalTopics schema={schema} />}
      {!blocked && published.length > 0 && (
        <CheckList label={t("publish.retrain")} description={t("publish.retrainHint")}>
          {published.map(({ id, title, source_changed }) => (
            <Checkbox
              key={id}
              description={source_changed ? t("publish.sourceChanged") : undefined}
              isSelected={retrain.includes(id)}
              onChange={(on) => choose(toggled(retrain, [id], on))}
            >
              {title}
            </Checkbox>
          ))}
        </CheckList>
      )}
      <ErrorBanner error={validate.error} />
      <Row>
        {toReview && (
          <LinkButton to={tabPath(schema, "review")} variant="primary" icon={ArrowRight}>
            {t("outline.review")}
          </LinkButton>
        )}
        <Button
          variant={toReview ? "secondary" : "primary"}
          icon={ShieldCheck}
          isDisabled={blocked || schema.archived}
          isPending={validate.isPending}
          onPress={() => validate.mutate()}
        >
          {t(isLive ? "changes.publish" : "publish.submit")}
        </Button>
        {changed && !schema.archived && <Discard schema={schema} seen={seen} />}
      </Row>
    </Card>
  );
}

function Changes({ schema }: { schema: Schema }) {
  const t = useText();
  const format = useFormat();
  const changed = schema.nodes.filter((node) => node.unpublished_changes);
  const groups = {
    added: changed.filter((node) => !node.published),
    edited: changed.filter((node) => node.published && node.has_draft),
    moved: changed.filter((node) => node.published && !node.has_draft),
    removed: schema.removed_nodes,
  };
  return (
    <ul aria-label={t("changes.badge")}>
      {schema.changing_manual && (
        <li>
          <Link to={tabPath(schema, "manual")}>{t("changes.manual")}</Link>
        </li>
      )}
      {(["added", "edited", "moved", "removed"] as const).map((fate) => {
        const titles = format.list(groups[fate].map(({ title }) => format.quoted(title)));
        return titles && <li key={fate}>{t(`history.${fate}`, { titles })}</li>;
      })}
    </ul>
  );
}

function Discard({ schema, seen }: { schema: Schema; seen: () => number }) {
  const t = useText();
  const [asking, ask] = useState(false);
  const discard = useDraftWrite(
    seen,
    (query) =>
      api.POST("/api/v1/courses/{course_id}/schema/discard", {
        params: { ...paramsOf(schema), query },
      }),
    () => ask(false),
  );
  return (
    <>
      <Button variant="quiet" icon={Undo2} onPress={() => ask(true)}>
        {t("changes.discard")}
      </Button>
      <Confirm
        danger
        isOpen={asking}
        title={t("changes.discardTitle")}
        confirmLabel={t("changes.discard")}
        isPending={discard.isPending}
        error={discard.error}
        onConfirm={() => discard.mutate()}
        onClose={() => ask(false)}
      >
        {t("changes.discardBody")} {schema.changing_manual && t("changes.discardManual")}
      </Confirm>
    </>
  );
}

export function GateError({ schema, error }: { schema: Schema; error: Schemas["GateError"] }) {
  const t = useText();
  const wording = useServerText();
  const nodes = schema.nodes.filter(({ id }) => error.node_ids.includes(id));
  const list = <TopicLinks schema={schema} nodes={nodes} />;
  return (
    <Banner tone="warn" role="note">
      <p>{wording(error)}</p>
      {error.code === "rules_unaccounted" && <DecideLink schema={schema} />}
      {nodes.length > MOST_NAMED ? (
        <Fold title={t("publish.topics", { count: nodes.length })}>{list}</Fold>
      ) : (
        list
      )}
    </Banner>
  );
}
