import { CircleCheck, PenLine } from "lucide-react";
import { $api, type Schemas } from "../api/client";
import {
  Button,
  Card,
  Column,
  EmptyState,
  ErrorBanner,
  Muted,
  Page,
  PageHeader,
  QueryView,
  Row,
  toast,
} from "../design";
import { OwnCertificates } from "../learner/OwnCertificates";
import { useMe } from "../session";
import { ObservationCard } from "./ObservationCard";
import styles from "./observing.module.css";
import { useText } from "./text";

/** What the learner will be watched doing, what to practise, and what waits for their signature. */
export function OwnObservations() {
  const t = useText();
  const me = useMe();
  const owed = $api.useQuery("get", "/api/v1/observations/owed", {
    params: { query: { user_id: me.id } },
  });
  const sign = $api.useMutation("post", "/api/v1/observations/{observation_id}/sign", {
    onSuccess: ({ course_completed }) => toast(t(course_completed ? "own.completed" : "own.done")),
  });
  return (
    <Page>
      <PageHeader title={t("own.title")} back={{ to: "/", label: t("own.home") }} />
      <ErrorBanner error={sign.error} />
      <QueryView query={owed}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState
              icon={CircleCheck}
              tone="success"
              title={t("own.none")}
              action={<OwnCertificates />}
            />
          ) : (
            items.map(({ id, course_title, checklists }) => (
              <Column key={id} gap={3}>
                <h2>{course_title}</h2>
                {checklists.map(({ last, ...checklist }) =>
                  last ? (
                    <ObservationCard key={last.id} observation={last}>
                      {!last.passed && <p>{t("own.again")}</p>}
                      {!last.signed_at && (
                        <>
                          <p>{t("own.statement")}</p>
                          <Row>
                            <Button
                              variant="primary"
                              icon={PenLine}
                              isPending={sign.isPending}
                              onPress={() =>
                                sign.mutate({ params: { path: { observation_id: last.id } } })
                              }
                            >
                              {t("signAs", { name: me.full_name })}
                            </Button>
                          </Row>
                        </>
                      )}
                    </ObservationCard>
                  ) : (
                    <Ahead key={checklist.id} checklist={checklist} />
                  ),
                )}
              </Column>
            ))
          )
        }
      </QueryView>
    </Page>
  );
}

function Ahead({ checklist: { title, steps } }: { checklist: Schemas["Checklist"] }) {
  const t = useText();
  return (
    <Card role="group" aria-label={title}>
      <h3>{title}</h3>
      <Muted>{t("own.ahead")}</Muted>
      <ol className={styles.marks}>
        {steps.map((step, at) => (
          <li key={at}>{step}</li>
        ))}
      </ol>
    </Card>
  );
}
