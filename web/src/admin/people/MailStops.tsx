import { MailWarning, Search, Send } from "lucide-react";
import { $api, type Schemas } from "../../api/client";
import {
  Banner,
  BY_CURSOR,
  Column,
  ErrorBanner,
  Fold,
  IconButton,
  Muted,
  Paged,
} from "../../design";
import { useFormat } from "../../i18n/format";
import { Records } from "../parts/Records";
import { useText } from "./text";

type Stop = Schemas["MailStop"];

/** Draws nothing while every address takes its letters. */
export function MailStops({ onFind }: { onFind: (address: string) => void }) {
  const t = useText();
  const format = useFormat();
  const stops = $api.useInfiniteQuery("get", "/api/v1/compliance/mail-stops", {}, BY_CURSOR);
  const lift = $api.useMutation("delete", "/api/v1/compliance/mail-stops/{user_id}");
  if (!stops.data?.pages[0]?.items.length) return <ErrorBanner error={stops.error} />;

  const why = ({ reason, stopped_at, ends_at }: Stop) =>
    t(`mailStops.${reason}`, { date: format.date(ends_at ?? stopped_at) });
  return (
    <Column gap={3}>
      <Banner role="note" tone="warn" icon={MailWarning} title={t("mailStops.title")}>
        <p>{t("mailStops.meaning")}</p>
      </Banner>
      <Fold title={t("mailStops.who")}>
        <ErrorBanner error={lift.error} />
        <Paged query={stops}>
          {(items) => (
            <Records
              label={t("mailStops.title")}
              items={items}
              keyOf={({ id }) => id}
              fields={[
                {
                  label: t("name"),
                  cell: ({ full_name, address }) => (
                    <>
                      {full_name} <Muted>{address}</Muted>
                    </>
                  ),
                },
                { label: t("mailStops.why"), cell: why },
              ]}
              actions={({ id, full_name: name, address, reason }) => (
                <>
                  <IconButton
                    icon={Search}
                    size="sm"
                    label={t("mailStops.find", { name })}
                    onPress={() => onFind(address)}
                  />
                  {reason !== "malformed" && (
                    <IconButton
                      icon={Send}
                      size="sm"
                      label={t("mailStops.lift", { name })}
                      onPress={() => lift.mutate({ params: { path: { user_id: id } } })}
                    />
                  )}
                </>
              )}
            />
          )}
        </Paged>
      </Fold>
    </Column>
  );
}
