import { Download, FileUp } from "lucide-react";
import type { ReactNode } from "react";
import { FileTrigger } from "react-aria-components";
import { api, bodyOf } from "../../api/client";
import { hasCode } from "../../api/errors";
import { useDownload } from "../../api/useDownload";
import { Button, ErrorBanner, Page, PageHeader, Row, Spinner } from "../../design";
import { useLanguage } from "../../i18n";
import { FileDrop } from "../parts/FileDrop";
import { DateOrderQuestion } from "./DateOrderQuestion";
import { useText } from "./text";

const FORMATS = [".csv", ".tsv", ".txt", ".xlsx"];

export interface Sheet {
  file: File;
  date_order?: "dmy" | "mdy";
}

interface Props<Upload> {
  of: "people" | "records";
  words: Record<"title" | "description" | "drop" | "help", string>;
  back: { to: string; label: string };
  /** The file, and what has been said about it so far. */
  upload: Upload | undefined;
  isReading: boolean;
  error: unknown;
  onFile: (file: File) => void;
  onAnswer: (upload: Upload) => void;
  children: ReactNode;
}

/** What every import of a spreadsheet starts with: a template, the file, and the order of its dates. */
export function ImportPage<Upload extends Sheet>(props: Props<Upload>) {
  const { of, words, upload, error, onFile } = props;
  const t = useText();
  const params = { query: { language: useLanguage() } };
  const template = useDownload(`${of}-template.csv`, () =>
    bodyOf(api.GET(`/api/v1/${of}/template`, { params, parseAs: "blob" })),
  );
  return (
    <Page width="wide">
      <PageHeader
        title={words.title}
        description={words.description}
        back={props.back}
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
            onSelect={(files) => files?.[0] && onFile(files[0])}
          >
            <Button size="sm" icon={FileUp}>
              {t("import.another")}
            </Button>
          </FileTrigger>
        </Row>
      ) : (
        <FileDrop
          title={words.drop}
          description={words.help}
          extensions={FORMATS}
          onFile={onFile}
        />
      )}
      {props.isReading && <Spinner>{t("import.reading")}</Spinner>}
      {upload && hasCode(error, "date_order_needed") ? (
        <DateOrderQuestion
          asked={error.params}
          onAnswer={(date_order) => props.onAnswer({ ...upload, date_order })}
        />
      ) : (
        <ErrorBanner error={error ?? template.error} />
      )}
      {props.children}
    </Page>
  );
}
