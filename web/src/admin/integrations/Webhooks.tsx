import { KeyRound, PenLine, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Badge, Button, Card, Confirm, Muted, QueryView, Row } from "../../design";
import { ActionMenu } from "../parts/ActionMenu";
import { Records } from "../parts/Records";
import { DeliveryLog } from "./DeliveryLog";
import { EVENTS } from "./names";
import { useText } from "./text";
import { SigningSecret, WebhookDialog } from "./WebhookDialog";

type Webhook = Schemas["Webhook"];
type Open = { what: "new" } | { what: "log" | "edit" | "secret" | "remove"; webhook: Webhook };
interface OfOne {
  webhook: Webhook;
  onClose: () => void;
}

export function Webhooks() {
  const t = useText();
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);
  const webhooks = $api.useQuery(
    "get",
    "/api/v1/webhooks",
    {},
    { refetchInterval: ({ state }) => state.data?.items.some((it) => it.pending > 0) && 5000 },
  );
  return (
    <Card>
      <h2>{t("webhooks.title")}</h2>
      <Muted>{t("webhooks.purpose")}</Muted>
      <QueryView query={webhooks}>
        {({ items }) => items.length > 0 && <WebhookList webhooks={items} onOpen={setOpen} />}
      </QueryView>
      <Row>
        <Button icon={Plus} onPress={() => setOpen({ what: "new" })}>
          {t("webhooks.add")}
        </Button>
      </Row>
      {open?.what === "new" && <WebhookDialog onClose={close} />}
      {open?.what === "edit" && <WebhookDialog webhook={open.webhook} onClose={close} />}
      {open?.what === "log" && <DeliveryLog webhook={open.webhook} onClose={close} />}
      {open?.what === "secret" && <ReplaceSecret webhook={open.webhook} onClose={close} />}
      {open?.what === "remove" && <Remove webhook={open.webhook} onClose={close} />}
    </Card>
  );
}

function WebhookList({ webhooks, onOpen }: { webhooks: Webhook[]; onOpen: (open: Open) => void }) {
  const t = useText();
  const icons = { edit: PenLine, secret: KeyRound, remove: Trash2 };
  return (
    <Records
      label={t("webhooks.title")}
      items={webhooks}
      keyOf={({ id }) => id}
      fields={[
        { label: t("webhooks.address"), cell: ({ host }) => host },
        {
          label: t("webhooks.events"),
          cell: ({ events }) => events.map((it) => t(`events.${EVENTS[it]}`)).join(" · "),
        },
        { label: t("webhooks.deliveries"), cell: (webhook) => <Backlog {...webhook} /> },
      ]}
      actions={(webhook) => (
        <Row gap={2} justify="end">
          <Button size="sm" onPress={() => onOpen({ what: "log", webhook })}>
            {t("webhooks.log")}
          </Button>
          <ActionMenu
            label={t("actions", { name: webhook.host })}
            actions={(["edit", "secret", "remove"] as const).map((what) => ({
              label: t(`webhooks.${what}`),
              icon: icons[what],
              onAction: () => onOpen({ what, webhook }),
            }))}
          />
        </Row>
      )}
    />
  );
}

function Backlog({ pending, failed }: Webhook) {
  const t = useText();
  if (pending + failed === 0) return t("webhooks.upToDate");
  return (
    <Row gap={1}>
      {failed > 0 && <Badge tone="danger">{t("webhooks.failed", { count: failed })}</Badge>}
      {pending > 0 && <Badge tone="warn">{t("webhooks.pending", { count: pending })}</Badge>}
    </Row>
  );
}

function ReplaceSecret({ webhook, onClose }: OfOne) {
  const t = useText();
  const replace = $api.useMutation("post", "/api/v1/webhooks/{webhook_id}/secret");
  if (replace.data) return <SigningSecret secret={replace.data.secret} onClose={onClose} />;
  return (
    <Confirm
      isOpen
      title={t("webhooks.secretTitle", { host: webhook.host })}
      confirmLabel={t("webhooks.secret")}
      isPending={replace.isPending}
      error={replace.error}
      onConfirm={() => replace.mutate({ params: { path: { webhook_id: webhook.id } } })}
      onClose={onClose}
    >
      {t("webhooks.secretBody")}
    </Confirm>
  );
}

function Remove({ webhook, onClose }: OfOne) {
  const t = useText();
  const remove = $api.useMutation("delete", "/api/v1/webhooks/{webhook_id}", {
    onSuccess: onClose,
  });
  return (
    <Confirm
      isOpen
      danger
      title={t("webhooks.removeTitle", { host: webhook.host })}
      confirmLabel={t("webhooks.remove")}
      isPending={remove.isPending}
      error={remove.error}
      onConfirm={() => remove.mutate({ params: { path: { webhook_id: webhook.id } } })}
      onClose={onClose}
    >
      {t("webhooks.removeBody")}
    </Confirm>
  );
}
