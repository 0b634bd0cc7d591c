import { useMutation } from "@tanstack/react-query";
import { api, bodyOf, type Schemas } from "../../api/client";
import { hasCode } from "../../api/errors";
import { useServerText } from "../../api/text";
import { Badge, Banner, Button, LinkButton, Muted, Row, Select } from "../../design";
import { useFormat } from "../../i18n/format";
import { sheetBody } from "../parts/sheet";
import { ImportPage, type Sheet } from "../people/ImportPage";
import { Rows } from "../people/Rows";
import { useText } from "./text";
import { useRecordable } from "./useRecordable";

interface Upload extends Sheet {
  course_id?: string;
}

async function send({ file, ...answers }: Upload, dry_run: boolean) {
  const params = { query: { dry_run, ...answers } };
  return bodyOf(api.POST("/api/v1/records/import", { params, ...sheetBody(file) }));
}

export function ImportRecords() {
  const t = useText();
  const courses = useRecordable();
  const confirm = useMutation({ mutationFn: (upload: Upload) => send(upload, false) });
  const preview = useMutation({
    mutationFn: (upload: Upload) => send(upload, true),
    onMutate: () => confirm.reset(),
  });
  const { variables: upload, data: report, error } = preview;
  const courseless = hasCode(error, "records_without_course");
  return (
    <ImportPage
      of="records"
      words={{
        title: t("import.title"),
        description: t("import.description"),
        drop: t("import.drop"),
        help: t("import.help"),
      }}
      back={{ to: "/team/records", label: t("title") }}
      upload={upload}
      isReading={preview.isPending}
      error={courseless ? null : (error ?? confirm.error)}
      onFile={(file) => preview.mutate({ file })}
      onAnswer={(answered) => preview.mutate(answered)}
    >
      {upload && (courseless || upload.course_id) && !confirm.data && (
        <Select
          label={t("import.whichCourse")}
          options={[{ value: "", label: t("form.whichCourse") }, ...courses.options]}
          value={upload.course_id ?? ""}
          onChange={(id) => preview.mutate({ ...upload, course_id: id || undefined })}
        />
      )}
      {confirm.data ? (
        <>
          <Banner tone="success" title={t("import.done", { count: confirm.data.created })}>
            {confirm.data.bad_rows > 0 && t("import.bad", { count: confirm.data.bad_rows })}
          </Banner>
          <Row>
            <LinkButton to="/team" variant="primary">
              {t("import.toMatrix")}
            </LinkButton>
          </Row>
        </>
      ) : (
        report &&
        upload && (
          <Preview
            report={report}
            isPending={confirm.isPending}
            onConfirm={() => confirm.mutate(upload)}
          />
        )
      )}
    </ImportPage>
  );
}

interface PreviewProps {
  report: Schemas["RecordsReport"];
  isPending: boolean;
  onConfirm: () => void;
}

function Preview({ report, isPending, onConfirm }: PreviewProps) {
  const t = useText();
  const format = useFormat();
  const wording = useServerText();
  const headings = ["name", "course", "completed_on", "expires_on", "provider"] as const;
  return (
    <>
      <Row gap={2}>
        <Badge tone="success">
          {t("import.created", { total: format.number(report.created) })}
        </Badge>
        <Badge>{t("import.unchanged", { total: format.number(report.unchanged) })}</Badge>
      </Row>
      {report.notes.map((note) => (
        <Banner key={note.code} role="note">
          {wording(note)}
        </Banner>
      ))}
      {report.bad_rows > 0 && (
        <>
          <Banner tone="warn" title={t("import.bad", { count: report.bad_rows })}>
            {t("import.badHint")}
          </Banner>
          <Rows label={t("import.problem")} headings={[t("import.row"), t("import.problem")]}>
            {report.errors.map((error) => [error.row, wording(error)])}
          </Rows>
        </>
      )}
      <Row>
        <Button
          variant="primary"
          isDisabled={report.created === 0}
          isPending={isPending}
          onPress={onConfirm}
        >
          {t("import.confirm", { count: report.created })}
        </Button>
        <Muted>{t("import.notYet")}</Muted>
      </Row>
      {report.records.length > 0 && (
        <Rows label={t("title")} headings={[t("import.row"), ...headings.map((it) => t(it))]}>
          {report.records.map((it) => [
            it.row,
            it.user_name,
            it.course_title,
            format.date(it.completed_on),
            it.expires_on ? format.date(it.expires_on) : t("never"),
            it.provider,
          ])}
        </Rows>
      )}
      {report.records.length < report.created && (
        <Muted>{t("import.first", { count: report.records.length })}</Muted>
      )}
    </>
  );
}
