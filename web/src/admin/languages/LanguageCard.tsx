import { useMutation } from "@tanstack/react-query";
import { Download, Sparkles, Trash2, Upload } from "lucide-react";
import { useState } from "react";
import { FileTrigger } from "react-aria-components";
import { $api, api, bodyOf, type Schemas } from "../../api/client";
import { useDownload } from "../../api/useDownload";
import {
  Banner,
  Button,
  Card,
  Confirm,
  ErrorBanner,
  IconButton,
  Muted,
  Row,
  Spinner,
  Switch,
} from "../../design";
import { useLanguageName } from "../../i18n/languages";
import { sheetBody } from "../parts/sheet";
import { useText } from "./text";

type Language = Schemas["LanguageRead"];

export function isWorking({ job }: Language): boolean {
  return job?.status === "pending" || job?.status === "running";
}

interface Props {
  courseId: string;
  language: Language;
  hasModel: boolean;
  isAuthor: boolean;
}

export function LanguageCard({ courseId: course_id, language: read, hasModel, isAuthor }: Props) {
  const t = useText();
  const { language, counts, job, live_gaps } = read;
  const name = useLanguageName()(language);
  const params = { path: { course_id, language } };
  const [removing, setRemoving] = useState(false);
  const translate = $api.useMutation(
    "post",
    "/api/v1/courses/{course_id}/languages/{language}/translate",
  );
  const remove = $api.useMutation("delete", "/api/v1/courses/{course_id}/languages/{language}");
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const approved = counts.approved ?? 0;
  const forTheModel = total - approved - (counts.ready ?? 0);
  return (
    <Card role="group" aria-label={name}>
      <Row justify="between">
        <h2>{t("into", { language: name })}</h2>
        <Row gap={2}>
          <Muted>{t("progress", { approved, total })}</Muted>
          {isAuthor && (
            <IconButton
              icon={Trash2}
              size="sm"
              label={t("remove.action")}
              onPress={() => setRemoving(true)}
            />
          )}
        </Row>
      </Row>
      <p>{live_gaps > 0 ? t("gaps", { count: live_gaps }) : t("noGaps")}</p>
      {isWorking(read) && <Spinner>{t("working")}</Spinner>}
      {job?.status === "failed" && (
        <ErrorBanner error={{ code: job.error_code, message: job.error_message }} />
      )}
      <ErrorBanner error={translate.error} />
      {!hasModel && <Muted>{t("noModel")}</Muted>}
      {isAuthor && hasModel && forTheModel > 0 && (
        <Row>
          <Button
            variant="primary"
            icon={Sparkles}
            isPending={translate.isPending || isWorking(read)}
            onPress={() => translate.mutate({ params })}
          >
            {t("translate")}
          </Button>
        </Row>
      )}
      <Spreadsheet path={params.path} partlyApproved={approved > 0 && approved < total} />
      <Confirm
        isOpen={removing}
        title={t("remove.title", { language: name })}
        confirmLabel={t("remove.confirm")}
        isPending={remove.isPending}
        error={remove.error}
        onConfirm={() => remove.mutate({ params })}
        onClose={() => setRemoving(false)}
      >
        <p>{t("remove.body")}</p>
      </Confirm>
    </Card>
  );
}

function Spreadsheet(props: {
  path: { course_id: string; language: string };
  partlyApproved: boolean;
}) {
  const t = useText();
  const { path, partlyApproved } = props;
  const [onlyOpen, setOnlyOpen] = useState(false);
  const download = useDownload(t("sheet.file", { language: path.language }), () =>
    bodyOf(
      api.GET("/api/v1/courses/{course_id}/languages/{language}/sheet", {
        params: { path, query: { unapproved: partlyApproved && onlyOpen } },
        parseAs: "blob",
      }),
    ),
  );
  const upload = useMutation({
    mutationFn: (file: File) =>
      bodyOf(
        api.POST("/api/v1/courses/{course_id}/languages/{language}/sheet", {
          params: { path },
          ...sheetBody(file),
        }),
      ),
  });
  const imported = upload.data;
  return (
    <>
      <Row gap={2}>
        <Button icon={Download} isPending={download.isPending} onPress={() => download.mutate()}>
          {t("sheet.export")}
        </Button>
        <FileTrigger
          acceptedFileTypes={[".csv", ".xlsx"]}
          onSelect={(files) => files?.[0] && upload.mutate(files[0])}
        >
          <Button icon={Upload} isPending={upload.isPending}>
            {t("sheet.import")}
          </Button>
        </FileTrigger>
        {partlyApproved && (
          <Switch isSelected={onlyOpen} onChange={setOnlyOpen}>
            {t("sheet.onlyOpen")}
          </Switch>
        )}
      </Row>
      <ErrorBanner error={upload.error} />
      {imported && (
        <Banner tone={imported.outdated ? "warn" : "success"}>
          <p>{t("sheet.changed", { count: imported.changed })}</p>
          {imported.outdated > 0 && (
            <p>
              {t("sheet.outdated", {
                count: imported.outdated,
                rows: imported.outdated_rows.join(", "),
              })}
            </p>
          )}
        </Banner>
      )}
    </>
  );
}
