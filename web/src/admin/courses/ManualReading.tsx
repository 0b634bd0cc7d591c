import { FileCheck } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { $api, refresh, type Schemas } from "../../api/client";
import { hasCode } from "../../api/errors";
import { Button, Card, ErrorBanner, Muted, QueryView, Row, Spinner } from "../../design";
import { CheckReading } from "../../manual/CheckReading";
import { useStream } from "../../stream";
import { Notices } from "../Notices";
import styles from "./courses.module.css";
import { ManualLanguage } from "./ManualLanguage";
import { useText } from "./text";
import { type Manual, useSections } from "./upload";

interface Props {
  manual: Manual;
  onDiscard: () => void;
  /** The author has corrected the reading, and goes on with that copy. */
  onCorrected: (copy: Manual) => void;
  /** What follows once it has been read. */
  children: (document: Schemas["Document"]) => ReactNode;
}

export function ManualReading({ manual, onDiscard, onCorrected, children }: Props) {
  const t = useText();
  const params = { path: { document_id: manual.id } };
  const query = $api.useQuery(
    "get",
    "/api/v1/documents/{document_id}",
    { params },
    {
      // For when the socket cannot connect.
      refetchInterval: ({ state }) => (state.data?.status === "processing" ? 3000 : false),
    },
  );
  const { events, status } = useStream(manual.jobId && `generation:${manual.jobId}`);
  useEffect(() => {
    if (status !== "open") void refresh();
  }, [status]);
  // The tab remembers its manual, which may have been deleted since.
  const deleted = hasCode(query.error, "not_found");
  useEffect(() => {
    if (deleted) onDiscard();
  }, [deleted, onDiscard]);
  return (
    <QueryView query={query}>
      {(document) => (
        <>
          <Card>
            <Row justify="between">
              <h2 className={styles.filename}>
                {document.status === "ready" && <FileCheck />}
                {document.filename}
              </h2>
              <Button size="sm" onPress={onDiscard}>
                {t("reading.another")}
              </Button>
            </Row>
            {document.status === "error" ? (
              <ErrorBanner error={{ code: document.error_code, message: document.error_message }} />
            ) : document.status === "ready" ? (
              <>
                <Contents document={document} />
                <ManualLanguage document={document} onCorrected={({ id }) => onCorrected({ id })} />
                <CheckReading
                  documentId={document.id}
                  onCorrected={({ id }) => onCorrected({ id })}
                />
              </>
            ) : (
              <Spinner>{t(events.length ? "reading.busy" : "reading.queued")}</Spinner>
            )}
          </Card>
          {document.status === "ready" && children(document)}
        </>
      )}
    </QueryView>
  );
}

function Contents({ document }: { document: Schemas["Document"] }) {
  const t = useText();
  const sections = useSections(document.id);
  return (
    <QueryView query={sections}>
      {({ items }) => (
        <>
          <Muted>
            {t("reading.found", { count: items.length })}{" "}
            {document.page_count !== null && t("reading.pages", { count: document.page_count })}
          </Muted>
          <Notices notices={document.warnings} />
          <div
            className={styles.contents}
            role="group"
            aria-label={t("reading.contents")}
            tabIndex={0}
          >
            {items.map(({ key, heading, level, page }) => (
              <p key={key} style={{ paddingLeft: `${level - 1}rem` }}>
                <span lang={document.language ?? undefined}>{heading}</span>
                <span>{page}</span>
              </p>
            ))}
          </div>
        </>
      )}
    </QueryView>
  );
}
