import { FileBadge, FileUp, Plus } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { Badge, Button, EmptyState, LinkButton, Paged, Row } from "../../design";
import { useFormat } from "../../i18n/format";
import { useRecords } from "../../records/record";
import { useMe } from "../../session";
import { Records } from "../parts/Records";
import { RecordDialog } from "./RecordDialog";
import { useText } from "./text";

/** Of one course, or of every course. A record is mended on its person's page. */
export function RecordedTraining({ courseId }: { courseId?: string }) {
  const t = useText();
  const format = useFormat();
  const { role } = useMe();
  const [recording, record] = useState(false);
  return (
    <>
      <Row gap={2}>
        {["admin", "manager"].includes(role) && (
          <Button variant="primary" icon={Plus} onPress={() => record(true)}>
            {t("form.title")}
          </Button>
        )}
        {role === "admin" && (
          <LinkButton to="/admin/records/import" icon={FileUp}>
            {t("import.title")}
          </LinkButton>
        )}
      </Row>
      <Paged query={useRecords({ course_id: courseId })}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState icon={FileBadge} title={t("empty.title")}>
              {t("empty.body")}
            </EmptyState>
          ) : (
            <Records
              label={t("title")}
              items={items}
              keyOf={({ id }) => id}
              fields={[
                {
                  label: t("name"),
                  cell: (it) => <Link to={`/team/people/${it.user_id}`}>{it.user_name}</Link>,
                },
                !courseId && { label: t("course"), cell: (it) => it.course_title },
                { label: t("completed_on"), cell: (it) => format.date(it.completed_on) },
                {
                  label: t("expires_on"),
                  cell: ({ voided, expires_on }) =>
                    voided ? <Badge>{t("voided")}</Badge> : expires_on && format.date(expires_on),
                },
                { label: t("provider"), cell: (it) => it.provider },
              ]}
            />
          )
        }
      </Paged>
      {recording && <RecordDialog courseId={courseId} onClose={() => record(false)} />}
    </>
  );
}
