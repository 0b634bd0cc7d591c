import { useMutation } from "@tanstack/react-query";
import { Download, FileUp } from "lucide-react";
import { FileTrigger } from "react-aria-components";
import { api, bodyOf, type Schemas } from "../../api/client";
import { ApiError, hasCode } from "../../api/errors";
import { useServerText } from "../../api/text";
import {
  Badge,
  Banner,
  Button,
  ErrorBanner,
  LinkButton,
  Muted,
  Page,
  PageHeader,
  Row,
  Select,
  Spinner,
} from "../../design";
import { useLanguage } from "../../i18n";
import { useFormat } from "../../i18n/format";
import { FileDrop } from "../parts/FileDrop";
import { useDownload } from "../../api/useDownload";
import { DateOrderQuestion } from "../people/DateOrderQuestion";
import { Rows } from "../people/Rows";
import { useText } from "./text";
import { useRecordable } from "./useRecordable";

const MOST_MEGABYTES = 4;
const FORMATS = [".csv", ".tsv", ".txt", ".xlsx"];

interface Upload {
  file: File;
  date_order?: "dmy" | "mdy";
  course_id?: string;
}

async function send({ file, ...answers }: Upload, dry_run: boolean) {
  // The gateway would refuse a larger one without saying why.
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new ApiError(413, "list_too_large", "", { limit: MOST_MEGABYTES });
  }
  return bodyOf(
    api.POST("/api/v1/records/import", {
      params: { query: { dry_run, ...answers } },
      headers: { "Content-Type": "application/octet-stream" },
      body: file.name,
      bodySerializer: () => file,
    }),
  );
}

export function ImportRecords() {
  const t = useText();
  const language = useLanguage();
  const courses = useRecordable();
  const confirm = useMutation({ mutationFn: (upload: Upload) => send(upload, false) });
  const preview = useMutation({
    mutationFn: (upload: Upload) => send(upload, true),
    onMutate: () => confirm.reset(),
  });
  const template = useDownload("records-template.csv", () =>
    bodyOf(
      api.GET("/api/v1/records/template", { params: { query: { language } }, parseAs: "blob" }),
    ),
  );
  const { variables: upload, data: report, error } = preview;
  const asked = hasCode(error, "date_order_needed") ? error.params : undefined;
  const courseless = hasCode(error, "records_without_course");
  return (
    <Page width="wide">
      <PageHeader
        title={t("import.title")}
        description={t("import.description")}
        back={{ to: "/team/records", label: t("title") }}
        actions={
          <Button size="sm" icon={Download} onPress={() => template.mutate()}>
            {t("import.template")}
          </Button>
        }
      />
      {upload ? (
        <Row>
          <strong>{upload.file.name}</strong>
          <FileTrigger
            acceptedFileTypes={FORMATS}
            onSelect={(files) => files?.[0] && preview.mutate({ file: files[0] })}
          >
            <Button size="sm" icon={FileUp}>
              {t("import.another")}
            </Button>
          </FileTrigger>
        </Row>
      ) : (
        <FileDrop
          title={t("import.drop")}
          description={t("import.help")}
          extensions={FORMATS}
          onFile={(file) => preview.mutate({ file })}
        />
      )}
      {upload && (courseless || upload.course_id) && !confirm.data && (
        <Select
          label={t("import.whichCourse")}
          options={[{ value: "", label: t("form.whichCourse") }, ...courses.options]}
          value={upload.course_id ?? ""}
          onChange={(id) => preview.mutate({ ...upload, course_id: id || undefined })}
        />
      )}
      {preview.isPending && <Spinner>{t("import.reading")}</Spinner>}
      <ErrorBanner error={asked || courseless ? null : (error ?? confirm.error)} />
      {asked && upload && (
        <DateOrderQuestion
          asked={asked}
          onAnswer={(date_order) => preview.mutate({ ...upload, date_order })}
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
    </Page>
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
