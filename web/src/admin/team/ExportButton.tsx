import { Download } from "lucide-react";
import { api, bodyOf } from "../../api/client";
import { Button } from "../../design";
import { useLanguage } from "../../i18n";
import { useDownload } from "../../api/useDownload";
import type { Filter } from "./filter";
import { useText } from "./text";

export function ExportButton({ filter }: { filter: Filter }) {
  const t = useText();
  const query = { ...filter, language: useLanguage() };
  const download = useDownload(
    t("export.file", { date: filter.as_of ?? new Date().toISOString().slice(0, 10) }),
    () => bodyOf(api.GET("/api/v1/compliance/export", { params: { query }, parseAs: "blob" })),
  );
  return (
    <Button
      size="sm"
      icon={Download}
      isPending={download.isPending}
      onPress={() => download.mutate()}
    >
      {t("export.action")}
    </Button>
  );
}
