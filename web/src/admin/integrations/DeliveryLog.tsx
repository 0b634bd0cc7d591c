import { RotateCw, Send } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { useServerText } from "../../api/text";
import {
  Badge,
  Button,
  BY_CURSOR,
  Checkbox,
  Dialog,
  ErrorBanner,
  Muted,
  Paged,
  Row,
} from "../../design";
import { useFormat } from "../../i18n/format";
import { Records } from "../parts/Records";
import { EVENTS } from "./names";
import { useText } from "./text";

type Delivery = Schemas["WebhookDelivery"];
interface About {
  person?: { full_name: string };
  course?: { title: string };
}

const PATH = "/api/v1/webhooks/{webhook_id}";
const TONES = { pending: "warn", delivered: "success", failed: "danger" } as const;

export function DeliveryLog(props: { webhook: Schemas["Webhook"]; onClose: () => void }) {
  const t = useText();
  const [onlyFailed, setOnlyFailed] = useState(false);
  const path = { webhook_id: props.webhook.id };
  const log = $api.useInfiniteQuery(
    "get",
    `${PATH}/deliveries`,
    { params: { path, query: { limit: 25, status: onlyFailed ? "failed" : undefined } } },
    { ...BY_CURSOR, refetchInterval: 3000 },
  );
  const test = $api.useMutation("post", `${PATH}/test`);
  const resend = $api.useMutation("post", `${PATH}/resend`);
  const title = t("log.title", { host: props.webhook.host });
  return (
    <Dialog isOpen wide title={title} onClose={props.onClose}>
      <Row gap={2}>
        <Button
          icon={Send}
          isPending={test.isPending}
          onPress={() => test.mutate({ params: { path } })}
        >
          {t("log.test")}
        </Button>
        <Button
          icon={RotateCw}
          isPending={resend.isPending}
          onPress={() => resend.mutate({ params: { path } })}
        >
          {t("log.resendAll")}
        </Button>
      </Row>
      <Checkbox isSelected={onlyFailed} onChange={setOnlyFailed}>
        {t("log.onlyFailed")}
      </Checkbox>
      <ErrorBanner error={test.error ?? resend.error} />
      <Paged query={log}>
        {(items) =>
          items.length > 0 ? (
            <Deliveries label={title} items={items} webhookId={props.webhook.id} />
          ) : (
            <Muted>{t("log.none")}</Muted>
          )
        }
      </Paged>
    </Dialog>
  );
}

function Deliveries(props: { label: string; items: Delivery[]; webhookId: string }) {
  const t = useText();
  const format = useFormat();
  const resend = $api.useMutation("post", `${PATH}/deliveries/{delivery_id}/resend`);
  const sendAgain = (delivery_id: string) =>
    resend.mutate({ params: { path: { webhook_id: props.webhookId, delivery_id } } });
  return (
    <>
      <ErrorBanner error={resend.error} />
      <Records
        label={props.label}
        items={props.items}
        keyOf={({ id }) => id}
        fields={[
          { label: t("what"), cell: (delivery) => <Subject {...delivery} /> },
          { label: t("when"), cell: ({ created_at }) => format.dateTime(created_at) },
          { label: t("log.result"), cell: (delivery) => <Result {...delivery} /> },
        ]}
        actions={({ id, tries }) =>
          tries > 0 && (
            <Button size="sm" onPress={() => sendAgain(id)}>
              {t("log.resend")}
            </Button>
          )
        }
      />
    </>
  );
}

function Subject({ event, data }: Delivery) {
  const t = useText();
  const { person, course } = data as About;
  return (
    <div>
      {t(`events.${event === "test" ? event : EVENTS[event]}`)}
      {person && course && (
        <Muted>
          {person.full_name} · {course.title}
        </Muted>
      )}
    </div>
  );
}

function Result({ status, tries, error, reply_status, next_try_at }: Delivery) {
  const t = useText();
  const format = useFormat();
  const serverText = useServerText();
  return (
    <div>
      <Badge tone={TONES[status]}>{t(`log.${status}`)}</Badge>
      {status !== "delivered" && tries > 0 && (
        <Muted>
          {error ? serverText(error) : t("log.answered", { status: reply_status ?? 0 })}{" "}
          {t("log.tries", { count: tries })}{" "}
          {next_try_at && t("log.next", { when: format.dateTime(next_try_at) })}
        </Muted>
      )}
    </div>
  );
}
