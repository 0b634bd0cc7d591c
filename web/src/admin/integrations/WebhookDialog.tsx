import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Checkbox, FormDialog, TextField } from "../../design";
import { toggled } from "../parts/CheckList";
import { EVENTS, type WebhookEvent } from "./names";
import { ShownOnce } from "./ShownOnce";
import { useText } from "./text";

const ALL = Object.keys(EVENTS) as WebhookEvent[];

interface Props {
  /** Without one, it adds one. */
  webhook?: Schemas["Webhook"];
  onClose: () => void;
}

export function WebhookDialog({ webhook, onClose }: Props) {
  const t = useText();
  const [url, setUrl] = useState("");
  const [events, setEvents] = useState(webhook?.events ?? ALL);
  const add = $api.useMutation("post", "/api/v1/webhooks");
  const edit = $api.useMutation("put", "/api/v1/webhooks/{webhook_id}", { onSuccess: onClose });
  if (add.data) return <SigningSecret secret={add.data.secret} onClose={onClose} />;
  const body = { url, events };
  return (
    <FormDialog
      title={t(webhook ? "webhooks.edit" : "webhooks.add")}
      canSubmit={events.length > 0}
      write={webhook ? edit : add}
      onSubmit={() =>
        webhook
          ? edit.mutate({ params: { path: { webhook_id: webhook.id } }, body })
          : add.mutate({ body })
      }
      onClose={onClose}
    >
      <TextField
        isRequired={!webhook}
        label={t("webhooks.address")}
        description={
          webhook ? t("webhooks.keepAddress", { host: webhook.host }) : t("webhooks.addressHint")
        }
        inputMode="url"
        autoComplete="off"
        value={url}
        onChange={setUrl}
      />
      <fieldset>
        <legend>{t("webhooks.events")}</legend>
        {ALL.map((event) => (
          <Checkbox
            key={event}
            description={event}
            isSelected={events.includes(event)}
            onChange={(on) => setEvents(toggled(events, [event], on) as WebhookEvent[])}
          >
            {t(`events.${EVENTS[event]}`)}
          </Checkbox>
        ))}
      </fieldset>
    </FormDialog>
  );
}

export function SigningSecret(props: { secret: string; onClose: () => void }) {
  const t = useText();
  return <ShownOnce title={t("webhooks.signing")} use={t("webhooks.use")} {...props} />;
}
