import { useMutation } from "@tanstack/react-query";
import { Download, FileUp, KeyRound } from "lucide-react";
import { FileTrigger } from "react-aria-components";
import { api, bodyOf } from "../../api/client";
import { ApiError, hasCode } from "../../api/errors";
import {
  Banner,
  Button,
  Card,
  ErrorBanner,
  LinkButton,
  Muted,
  Page,
  PageHeader,
  Row,
  Spinner,
} from "../../design";
import { useLanguage } from "../../i18n";
import { useFormat } from "../../i18n/format";
import { FileDrop } from "../parts/FileDrop";
import { useDownload } from "../parts/useDownload";
import { ImportPreview } from "./ImportPreview";
import { useText } from "./text";

const MOST_MEGABYTES = 4;
const FORMATS = [".csv", ".tsv", ".txt", ".xlsx"];

interface Upload {
  file: File;
  date_order?: "dmy" | "mdy";
}

async function send({ file, date_order }: Upload, dry_run: boolean) {
  // The gateway would refuse a larger one without saying why.
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new ApiError(413, "list_too_large", "", { limit: MOST_MEGABYTES });
  }
  return bodyOf(
    api.POST("/api/v1/people/import", {
      params: { query: { dry_run, date_order } },
      headers: { "Content-Type": "application/octet-stream" },
      body: file.name,
      bodySerializer: () => file,
    }),
  );
}

export function ImportPeople() {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const confirm = useMutation({
    mutationFn: (upload: Upload) => send(upload, false),
  });
  const preview = useMutation({
    mutationFn: (upload: Upload) => send(upload, true),
    onMutate: () => confirm.reset(),
  });
  const template = useDownload("people-template.csv", () =>
    bodyOf(
      api.GET("/api/v1/people/template", { params: { query: { language } }, parseAs: "blob" }),
    ),
  );
  const { variables: upload, data: report } = preview;
  const asked = hasCode(preview.error, "date_order_needed") ? preview.error.params : undefined;
  const changes = report ? report.created + report.updated : 0;
  return (
    <Page width="wide">
      <PageHeader
        title={t("import.title")}
        description={t("import.description")}
        back={{ to: "/admin/people", label: t("people.title") }}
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
      {preview.isPending && <Spinner>{t("import.reading")}</Spinner>}
      <ErrorBanner error={asked ? null : (preview.error ?? confirm.error)} />
      {asked && upload && (
        <Card>
          <h2>{t("import.whichDate", { value: String(asked.value), row: String(asked.row) })}</h2>
          <Muted>{t("import.whichDateHint")}</Muted>
          <Row>
            {(["dmy", "mdy"] as const).map((date_order) => (
              <Button key={date_order} onPress={() => preview.mutate({ ...upload, date_order })}>
                {t(`import.${date_order}`, { date: format.date(String(asked[date_order])) })}
              </Button>
            ))}
          </Row>
        </Card>
      )}
      {confirm.data ? (
        <>
          <Banner tone="success" title={t("import.done")}>
            {t(confirm.data.job_id ? "import.summaryQueued" : "import.summary", {
              created: confirm.data.created,
              updated: confirm.data.updated,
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
          <ImportPreview report={report}>
            <Button
              variant="primary"
              isDisabled={changes === 0}
              isPending={confirm.isPending}
              onPress={() => confirm.mutate(upload)}
            >
              {t(report.bad_rows ? "import.confirmGood" : "import.confirm", { count: changes })}
            </Button>
          </ImportPreview>
        )
      )}
    </Page>
  );
}
