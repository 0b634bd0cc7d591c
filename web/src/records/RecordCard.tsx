import { Paperclip } from "lucide-react";
import type { ReactNode } from "react";
import { useDownload } from "../api/useDownload";
import { api, bodyOf, type Schemas } from "../api/client";
import { Badge, Button, Card, Fold, Muted, Row } from "../design";
import { useFormat } from "../i18n/format";
import { useMe } from "../session";
import { paramsOf, type TrainingRecord } from "./record";
import { useText } from "./text";

/** Its children are what the reader can do with it. */
export function RecordCard({ record, children }: { record: TrainingRecord; children: ReactNode }) {
  const t = useText();
  const format = useFormat();
  const isOwn = useMe().id === record.user_id;
  const download = useDownload(record.filename ?? "", () =>
    bodyOf(
      api.GET("/api/v1/records/{record_id}/attachment", {
        params: paramsOf(record),
        parseAs: "blob",
      }),
    ),
  );
  const said = (
    it: Pick<Schemas["RecordCorrection"], "completed_on" | "expires_on" | "provider">,
  ) =>
    [
      t("completed", { date: format.date(it.completed_on) }),
      it.expires_on ? t("until", { date: format.date(it.expires_on) }) : t("forGood"),
      it.provider,
    ]
      .filter(Boolean)
      .join(" · ");
  const signed = (name: string | null, at: string) => ({
    name: name ?? t("erased"),
    date: format.dateTime(at),
  });
  return (
    <Card role="group" aria-label={record.course_title}>
      <Row justify="between">
        <h3>{record.course_title}</h3>
        {record.voided && <Badge tone="danger">{t("voided")}</Badge>}
      </Row>
      <p>{said(record)}</p>
      <Muted>{t("recordedBy", signed(record.recorded_by_name, record.recorded_at))}</Muted>
      {record.corrections.length > 0 && (
        <Fold title={t("history")} startsOpen={record.voided}>
          {record.corrections.map((it) => (
            <div key={it.corrected_at}>
              <p>
                {t("changed", {
                  ...signed(it.corrected_by_name, it.corrected_at),
                  reason: it.reason,
                })}
              </p>
              <Muted>
                {[t("was", { said: said(it) }), it.filename].filter(Boolean).join(" · ")}
              </Muted>
            </div>
          ))}
        </Fold>
      )}
      <Row gap={2}>
        {record.filename && !(record.voided && isOwn) && (
          <Button
            size="sm"
            icon={Paperclip}
            isPending={download.isPending}
            onPress={() => download.mutate()}
          >
            {t("attachment")}
          </Button>
        )}
        {!record.voided && children}
      </Row>
    </Card>
  );
}
