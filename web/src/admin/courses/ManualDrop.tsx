import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { $api } from "../../api/client";
import { Card, ErrorBanner, ProgressBar, Select } from "../../design";
import { useFormat } from "../../i18n/format";
import { FileDrop } from "../parts/FileDrop";
import { useText } from "./text";
import { type Manual, uploadManual } from "./upload";

const FORMATS = [".pdf", ".docx", ".pptx", ".md", ".markdown", ".html", ".htm", ".txt"];

/** The manuals that have been read, as options for a Select. */
export function useManualOptions() {
  const format = useFormat();
  const manuals = $api.useQuery("get", "/api/v1/documents", { params: { query: { limit: 500 } } });
  return (manuals.data?.items ?? [])
    .filter(({ status }) => status === "ready")
    .map(({ id, filename, created_at }) => ({
      value: id,
      label: `${filename} (${format.dateTime(created_at)})`,
    }));
}

export function ManualDrop({ onChosen }: { onChosen: (manual: Manual) => void }) {
  const t = useText();
  const known = useManualOptions();
  const [sent, setSent] = useState(0);
  const upload = useMutation({
    mutationFn: (file: File) => uploadManual(file, setSent),
    onMutate: () => setSent(0),
    onSuccess: (manual) => onChosen(manual),
  });
  if (upload.isPending) {
    return (
      <Card>
        <ProgressBar label={t("drop.sending", { name: upload.variables.name })} value={sent} />
      </Card>
    );
  }
  return (
    <>
      <FileDrop
        title={t("drop.title")}
        description={t("drop.formats")}
        extensions={FORMATS}
        onFile={upload.mutate}
      />
      <ErrorBanner error={upload.error} />
      {known.length > 0 && (
        <Select
          label={t("drop.known")}
          options={[{ value: "", label: t("drop.pick") }, ...known]}
          value=""
          onChange={(id) => onChosen({ id })}
        />
      )}
    </>
  );
}
