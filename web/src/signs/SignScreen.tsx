import { Archive, BookLock, BookOpen } from "lucide-react";
import { Link, useParams } from "react-router";
import { $api, type Schemas } from "../api/client";
import { hasCode } from "../api/errors";
import {
  Banner,
  Button,
  EmptyState,
  ErrorBanner,
  LinkButton,
  Muted,
  Page,
  PageHeader,
  QueryView,
  Row,
} from "../design";
import { useFormat } from "../i18n/format";
import { Rules } from "../learner/node/Rules";
import { announceRun, useRunNews } from "../learner/node/runNews";
import { Figures, WholeSection } from "../lesson/FromTheManual";
import { useText } from "./text";

type Sign = Schemas["ScannedSign"];
type Topic = Schemas["TopicNow"];

const REFUSALS = ["not_enrolled", "unknown_sign", "course_archived", "course_updating"] as const;

/** What a QR code on a machine opens. */
export function SignScreen() {
  const t = useText();
  const { revisionId = "" } = useParams();
  const query = $api.useQuery("get", "/api/v1/signs/{revision_id}", {
    params: { path: { revision_id: revisionId } },
  });
  useRunNews();
  // A paused course that falls back on fixed lessons has no topics to show either.
  const refusal = hasCode(query.error, "other_delivery")
    ? "course_updating"
    : REFUSALS.find((code) => hasCode(query.error, code));
  return (
    <Page>
      {(refusal ?? (query.error && !query.data)) && (
        <PageHeader title={t("title")} back={{ to: "/", label: t("home") }} />
      )}
      {refusal ? (
        <Banner tone="warn">{t(`refused.${refusal}`)}</Banner>
      ) : (
        <QueryView query={query}>{(sign) => <Scanned sign={sign} />}</QueryView>
      )}
    </Page>
  );
}

function Scanned({ sign }: { sign: Sign }) {
  const t = useText();
  const { topic, moved_to } = sign;
  return (
    <>
      <PageHeader
        title={sign.title}
        lang={sign.title_language}
        description={<p lang={sign.course_title_language}>{sign.course_title}</p>}
      />
      {moved_to.length > 0 && (
        <Banner role="note" tone="warn" title={t(topic ? "moved.some" : "moved.all")}>
          {moved_to.map(({ revision_id, title, language }) => (
            <Muted key={revision_id} lang={language}>
              <Link to={`/signs/${revision_id}`}>{title}</Link>
            </Muted>
          ))}
        </Banner>
      )}
      {!topic && moved_to.length === 0 && (
        <EmptyState icon={Archive} tone="warn" title={t("removed.title")}>
          {t("removed.body")}
        </EmptyState>
      )}
      {topic?.withheld && <Withheld sign={sign} topic={topic} test={topic.withheld} />}
      {topic && !topic.withheld && <Current sign={sign} topic={topic} />}
    </>
  );
}

const topicPath = (sign: Sign, topic: Topic) => `/learn/${sign.course_id}/${topic.node_id}`;

function Current({ sign, topic }: { sign: Sign; topic: Topic }) {
  const t = useText();
  const format = useFormat();
  return (
    <>
      {topic.published_at && (
        <Muted>{t("current", { date: format.dateTime(topic.published_at) })}</Muted>
      )}
      {topic.rules.length > 0 && <Rules rules={topic.rules} lang={sign.language} />}
      <Figures blocks={topic.blocks} lang={topic.blocks_language} />
      <Row>
        <WholeSection lesson={topic} />
        {sign.enrolled && (
          <LinkButton to={topicPath(sign, topic)} variant="quiet">
            {t("toTopic")}
          </LinkButton>
        )}
      </Row>
    </>
  );
}

function Withheld(props: { sign: Sign; topic: Topic; test: "pre_test" | "check" }) {
  const { sign, topic, test } = props;
  const t = useText();
  const leave = $api.useMutation("post", "/api/v1/nodes/{node_id}/check/leave", {
    onSuccess: announceRun,
  });
  const actions = (
    <Row justify="center">
      {test === "check" && (
        <Button
          variant="primary"
          icon={BookOpen}
          isPending={leave.isPending}
          onPress={() => leave.mutate({ params: { path: { node_id: topic.node_id } } })}
        >
          {t("check.leave")}
        </Button>
      )}
      <LinkButton to={topicPath(sign, topic)}>{t(`${test}.go`)}</LinkButton>
    </Row>
  );
  return (
    <>
      <EmptyState icon={BookLock} title={t(`${test}.title`)} action={actions}>
        {t(`${test}.body`)}
      </EmptyState>
      <ErrorBanner error={leave.error} />
    </>
  );
}
