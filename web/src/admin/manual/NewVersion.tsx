import { FileDiff } from "lucide-react";
import { api } from "../../api/client";
import { Button, ErrorBanner, Row } from "../../design";
import { useDraft } from "../../session/useDraft";
import { paramsOf, type Schema } from "../course/schema";
import { useDraftWrite } from "../course/seen";
import { ManualDrop } from "../courses/ManualDrop";
import { ManualReading } from "../courses/ManualReading";
import type { Manual } from "../courses/upload";
import { useText } from "./text";

/** `replaces` is the open update that the new file takes the place of. */
export function NewVersion({ schema, replaces }: { schema: Schema; replaces?: string }) {
  const t = useText();
  const [chosen, choose, forget] = useDraft<Manual | null>(`manual.${schema.course_id}`, null);
  const start = useDraftWrite(schema.draft_version, async (query, { id }: Manual) => {
    await api.POST("/api/v1/courses/{course_id}/manual-versions/updates", {
      params: { ...paramsOf(schema), query },
      body: { document_id: id, replaces },
    });
    // At once: the update can be shown, and offer another file, before all is read again.
    forget();
  });
  const manual = start.isPending ? start.variables : chosen;
  if (!manual) return <ManualDrop onChosen={choose} />;
  const another = () => {
    start.reset();
    choose(null);
  };
  return (
    <ManualReading manual={manual} onDiscard={another} onCorrected={choose}>
      {({ id }) => (
        <>
          <ErrorBanner error={start.error} />
          <Row>
            <Button
              variant="primary"
              icon={FileDiff}
              isPending={start.isPending}
              onPress={() => start.mutate({ ...manual, id })}
            >
              {t("upload.compare")}
            </Button>
          </Row>
        </>
      )}
    </ManualReading>
  );
}
