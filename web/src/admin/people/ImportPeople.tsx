import { useMutation } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { useState } from "react";
import { hasCode } from "../../api/errors";
import { Banner, Button, LinkButton, Row } from "../../design";
import { type Headings, ImportColumns } from "./ImportColumns";
import { ImportPage } from "./ImportPage";
import { ImportPreview } from "./ImportPreview";
import { Absentees, OtherNames } from "./ImportQuestions";
import { type Report, sendList, type Upload } from "./staffList";
import { useText } from "./text";

export function ImportPeople() {
  const t = useText();
  const confirm = useMutation({
    mutationFn: (upload: Upload) => sendList(upload, false),
  });
  // Both stay on screen while an answer is previewed, so that nothing jumps or loses the focus.
  const [report, setReport] = useState<Report>();
  const [headings, setHeadings] = useState<Headings>();
  const preview = useMutation({
    mutationFn: (upload: Upload) => sendList(upload, true),
    onMutate: () => confirm.reset(),
  });
  const look = (upload: Upload) =>
    preview.mutate(upload, {
      onSettled: (found, error) => {
        setReport(found);
        const unmapped = hasCode(error, "list_without_key") || hasCode(error, "list_column_twice");
        const seen = unmapped ? (error.params as unknown as Headings) : found;
        if (seen) setHeadings(seen);
      },
    });
  const open = (file: File) => {
    setReport(undefined);
    setHeadings(undefined);
    look({ file });
  };
  const { variables: upload } = preview;
  const changes = report ? report.created + report.updated + report.absent_marked : 0;
  return (
    <ImportPage
      of="people"
      words={{
        title: t("import.title"),
        description: t("import.description"),
        drop: t("import.drop"),
        help: t("import.help"),
      }}
      back={{ to: "/admin/people", label: t("people.title") }}
      upload={upload}
      isReading={preview.isPending && !headings}
      error={preview.error ?? confirm.error}
      onFile={open}
      onAnswer={look}
    >
      {headings && upload && !confirm.data && (
        <ImportColumns
          headings={headings.headings}
          columns={headings.columns}
          chosen={upload.meanings ?? {}}
          startsOpen={upload.meanings !== undefined || !report}
          // An answer about a row was given for the columns as they were then read.
          onChange={(meanings) =>
            look({ file: upload.file, date_order: upload.date_order, meanings })
          }
        />
      )}
      {confirm.data ? (
        <>
          <Banner tone="success" title={t("import.done")}>
            {t(confirm.data.job_id ? "import.summaryQueued" : "import.summary", {
              created: confirm.data.created - confirm.data.already_left,
              updated: confirm.data.updated + confirm.data.absent_marked,
              skipped: confirm.data.bad_rows,
              enrolled: confirm.data.enrolled,
              withdrawn: confirm.data.withdrawn,
            })}
          </Banner>
          <Row>
            <LinkButton to="/team/codes" variant="primary" icon={KeyRound}>
              {t("slips.title")}
            </LinkButton>
          </Row>
        </>
      ) : (
        report &&
        upload && (
          <>
            <OtherNames report={report} upload={upload} onAnswer={look} />
            <Absentees report={report} upload={upload} onAnswer={look} />
            <ImportPreview report={report}>
              <Button
                variant="primary"
                isDisabled={changes === 0 || preview.isPending}
                isPending={confirm.isPending}
                onPress={() => confirm.mutate({ ...upload, absent_seen: report.absent_marked })}
              >
                {t(report.bad_rows ? "import.confirmGood" : "import.confirm", { count: changes })}
              </Button>
            </ImportPreview>
          </>
        )
      )}
    </ImportPage>
  );
}
