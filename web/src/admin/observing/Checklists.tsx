import { ClipboardCheck, PenLine, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Button, Card, Confirm, EmptyState, Muted, QueryView, Row } from "../../design";
import { ChecklistDialog } from "./ChecklistDialog";
import styles from "../../observing/observing.module.css";
import { useText } from "../../observing/text";

/** A course's checklists, for its author. */
export function Checklists({ courseId: course_id }: { courseId: string }) {
  const t = useText();
  const [edited, edit] = useState<string>();
  const [doomed, doom] = useState<Schemas["Checklist"]>();
  const checklists = $api.useQuery("get", "/api/v1/courses/{course_id}/checklists", {
    params: { path: { course_id } },
  });
  const remove = $api.useMutation(
    "delete",
    "/api/v1/courses/{course_id}/checklists/{checklist_id}",
    { onSuccess: () => doom(undefined) },
  );
  return (
    <>
      <Row>
        <Button variant="primary" icon={Plus} onPress={() => edit("new")}>
          {t("edit.add")}
        </Button>
        <Muted>{t("edit.description")}</Muted>
      </Row>
      <QueryView query={checklists}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState icon={ClipboardCheck} title={t("edit.none")} />
          ) : (
            items.map((checklist) => (
              <Card key={checklist.id} role="group" aria-label={checklist.title}>
                <h2>{checklist.title}</h2>
                <ol className={styles.marks}>
                  {checklist.steps.map((step, at) => (
                    <li key={at}>{step}</li>
                  ))}
                </ol>
                <Row gap={2}>
                  <Button size="sm" icon={PenLine} onPress={() => edit(checklist.id)}>
                    {t("edit.edit")}
                  </Button>
                  <Button size="sm" variant="quiet" icon={Trash2} onPress={() => doom(checklist)}>
                    {t("edit.remove")}
                  </Button>
                </Row>
              </Card>
            ))
          )
        }
      </QueryView>
      {edited && (
        <ChecklistDialog
          courseId={course_id}
          saved={checklists.data?.items.find(({ id }) => id === edited)}
          onClose={() => edit(undefined)}
        />
      )}
      <Confirm
        isOpen={doomed !== undefined}
        title={t("edit.removeTitle", { title: doomed?.title ?? "" })}
        confirmLabel={t("edit.removeConfirm")}
        isPending={remove.isPending}
        error={remove.error}
        onConfirm={() =>
          remove.mutate({ params: { path: { course_id, checklist_id: doomed!.id } } })
        }
        onClose={() => doom(undefined)}
      >
        <p>{t("edit.removeBody")}</p>
      </Confirm>
    </>
  );
}
