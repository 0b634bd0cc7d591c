import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, bodyOf, type Schemas } from "../../api/client";
import { Button, ErrorBanner, Row, Select } from "../../design";
import { useLanguageOptions } from "../../i18n/languages";
import { useText } from "./text";

interface Props {
  document: Schemas["Document"];
  onCorrected: (copy: Schemas["Document"]) => void;
}

/** A correction makes a copy, so it waits for a press: arrow keys change a select at each step. */
export function ManualLanguage({ document, onCorrected }: Props) {
  const t = useText();
  const [language, choose] = useState(document.language ?? "en");
  const correct = useMutation({
    mutationFn: () =>
      bodyOf(
        api.POST("/api/v1/documents/{document_id}/corrections", {
          params: { path: { document_id: document.id } },
          body: { language },
        }),
      ),
    onSuccess: onCorrected,
  });
  return (
    <>
      <Select
        label={t("reading.language")}
        description={t("reading.languageHint")}
        options={useLanguageOptions(document.language)}
        value={language}
        onChange={choose}
      />
      <ErrorBanner error={correct.error} />
      {language !== document.language && (
        <Row>
          <Button variant="primary" isPending={correct.isPending} onPress={() => correct.mutate()}>
            {t("reading.changeLanguage")}
          </Button>
        </Row>
      )}
    </>
  );
}
