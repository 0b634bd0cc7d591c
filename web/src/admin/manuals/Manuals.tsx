import { FileText, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { useServerText } from "../../api/text";
import { Badge, BY_CURSOR, Column, EmptyState, IconButton, Muted, Page, Paged } from "../../design";
import { useFormat } from "../../i18n/format";
import { LibraryHeader } from "../courses/LibraryHeader";
import { Records } from "../parts/Records";
import { DeleteManual } from "./DeleteManual";
import { useText } from "./text";

type Manual = Schemas["ManualWithUses"];

const TONES = {
  pending: "neutral",
  processing: "info",
  ready: "success",
  error: "danger",
} as const;

export function Manuals() {
  const t = useText();
  const manuals = $api.useInfiniteQuery(
    "get",
    "/api/v1/documents",
    {},
    {
      ...BY_CURSOR,
      refetchInterval: ({ state }) =>
        state.data?.pages.some(({ items }) => items.some(beingRead)) ? 3000 : false,
    },
  );
  return (
    <Page width="wide">
      <LibraryHeader tab="manuals" />
      <Paged query={manuals}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState icon={FileText} title={t("empty.title")}>
              {t("empty.body")}
            </EmptyState>
          ) : (
            <List manuals={items} />
          )
        }
      </Paged>
    </Page>
  );
}

function beingRead({ status }: Manual): boolean {
  return status === "processing";
}

function List({ manuals }: { manuals: Manual[] }) {
  const t = useText();
  const format = useFormat();
  const [chosenId, choose] = useState<string>();
  const chosen = manuals.find(({ id }) => id === chosenId);
  // A deleted manual's dialog goes with its row, and another may be open by the time it closes.
  const close = () => choose((open) => (open === chosenId ? undefined : open));
  return (
    <>
      <Records
        label={t("title")}
        items={manuals}
        keyOf={({ id }) => id}
        fields={[
          {
            label: t("file"),
            cell: ({ id, filename, status }) =>
              status === "ready" ? <Link to={`/manuals/${id}`}>{filename}</Link> : filename,
          },
          { label: t("version"), cell: ({ version }) => version },
          { label: t("uploaded"), cell: ({ created_at }) => format.dateTime(created_at) },
          { label: t("status.label"), cell: (manual) => <Status {...manual} /> },
          { label: t("uses.label"), cell: (manual) => <Uses {...manual} /> },
        ]}
        actions={({ id, filename }) => (
          <IconButton
            icon={Trash2}
            size="sm"
            label={t("delete.action", { name: filename })}
            onPress={() => choose(id)}
          />
        )}
      />
      {chosen && <DeleteManual key={chosen.id} manual={chosen} onClose={close} />}
    </>
  );
}

function Status({ status, error_code: code, error_message: message }: Manual) {
  const t = useText();
  const wording = useServerText();
  return (
    <div>
      <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>
      {status === "error" && <Muted>{wording({ code, message })}</Muted>}
    </div>
  );
}

function Uses({ courses }: Manual) {
  const t = useText();
  if (courses.length === 0) return <Muted>{t("uses.none")}</Muted>;
  return (
    <Column gap={2}>
      {courses.map(({ course_id, title, role, archived }) => (
        <div key={course_id}>
          <Link to={`/admin/courses/${course_id}`}>{title}</Link>
          {archived && <Muted>{t("uses.archived")}</Muted>}
          {role !== "current" && <Muted>{t(`uses.${role}`)}</Muted>}
        </div>
      ))}
    </Column>
  );
}
