import { FileText } from "lucide-react";
import type { Schemas } from "../../api/client";
import { Badge, Banner, Column, EmptyState, Muted, QueryView } from "../../design";
import { useFormat } from "../../i18n/format";
import { type Schema, wasPublished } from "../course/schema";
import { Records } from "../parts/Records";
import { NewVersion } from "./NewVersion";
import { OpenUpdate } from "./OpenUpdate";
import { useText } from "./text";
import { useManual } from "./update";

export function Manual({ schema }: { schema: Schema }) {
  const t = useText();
  const fixed = !wasPublished(schema);
  const live = (fixed || schema.schema_status === "validated") && !schema.archived;
  return (
    <QueryView query={useManual(schema)}>
      {({ versions, update }) =>
        versions.length === 0 ? (
          <EmptyState icon={FileText} title={t("none")} />
        ) : (
          <>
            {update ? (
              <OpenUpdate key={update.id} schema={schema} update={update} />
            ) : live ? (
              <>
                <Column gap={1}>
                  <h2>{t("upload.title")}</h2>
                  <Muted>{t(fixed ? "lessons.upload" : "upload.body")}</Muted>
                </Column>
                <NewVersion schema={schema} />
              </>
            ) : (
              <Banner role="note">{t("codes.no_live_manual")}</Banner>
            )}
            <Versions versions={versions} />
          </>
        )
      }
    </QueryView>
  );
}

function Versions({ versions }: { versions: Schemas["ManualVersion"][] }) {
  const t = useText();
  const format = useFormat();
  return (
    <>
      <h2>{t("versions.title")}</h2>
      <Records
        label={t("versions.title")}
        items={versions}
        keyOf={({ since }) => since}
        fields={[
          {
            label: t("versions.file"),
            cell: (it) => (
              <>
                {it.filename}{" "}
                {it === versions[0] && <Badge tone="success">{t("versions.inUse")}</Badge>}
              </>
            ),
          },
          { label: t("versions.version"), cell: ({ version }) => version },
          { label: t("versions.since"), cell: ({ since }) => format.dateTime(since) },
          {
            label: t("versions.people"),
            cell: ({ people }) => people !== null && format.number(people),
          },
        ]}
      />
    </>
  );
}
