import { FileBadge } from "lucide-react";
import { EmptyState, Page, Paged, PageHeader } from "../design";
import { useMyEnrollments } from "../learner/course";
import { useMe } from "../session";
import { useRecords } from "./record";
import { RecordCard } from "./RecordCard";
import { RenewRecord } from "./RenewRecord";
import { useText } from "./text";

export function OwnRecords() {
  const t = useText();
  const enrollments = useMyEnrollments().data?.items;
  return (
    <Page>
      <PageHeader
        title={t("title")}
        description={t("description")}
        back={{ to: "/", label: t("home") }}
      />
      <Paged query={useRecords({ user_id: useMe().id })}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState icon={FileBadge} title={t("none")} />
          ) : (
            items.map((record) => (
              <RecordCard key={record.id} record={record}>
                <RenewRecord enrollment={enrollments?.find((it) => it.record_id === record.id)} />
              </RecordCard>
            ))
          )
        }
      </Paged>
    </Page>
  );
}
