import { useMutation } from "@tanstack/react-query";
import { ImageUp, Trash2 } from "lucide-react";
import { FileTrigger } from "react-aria-components";
import { $api, api } from "../../api/client";
import { Button, Card, ErrorBanner, Muted, Row, toast } from "../../design";
import { useMe } from "../../session";
import { logoOf } from "../../session/branding";
import { sendable } from "../pictures/upload";
import { useText } from "./text";

const PATH = "/api/v1/settings/logo";

export function CompanyLogo() {
  const t = useText();
  const icon = logoOf(useMe(), "icon-180");
  const upload = useMutation({
    mutationFn: async (file: File) => {
      const blob = await sendable(file);
      const headers = { "Content-Type": "application/octet-stream" };
      return api.PUT(PATH, { headers, body: file.name, bodySerializer: () => blob });
    },
    onSuccess: () => toast(t("logo.saved")),
  });
  const remove = $api.useMutation("delete", PATH, { onSuccess: () => upload.reset() });
  return (
    <Card>
      <h2>{t("logo.title")}</h2>
      <Muted>{t("logo.purpose")}</Muted>
      <Row>
        {icon && <img src={icon} alt={t("logo.preview")} width={72} height={72} />}
        <FileTrigger
          acceptedFileTypes={["image/png", "image/jpeg", "image/webp", "image/gif"]}
          onSelect={(files) => files?.[0] && upload.mutate(files[0])}
        >
          <Button icon={ImageUp} isPending={upload.isPending}>
            {t(icon ? "logo.replace" : "logo.upload")}
          </Button>
        </FileTrigger>
        {icon && (
          <Button
            variant="quiet"
            icon={Trash2}
            isPending={remove.isPending}
            onPress={() => remove.mutate({})}
          >
            {t("logo.remove")}
          </Button>
        )}
      </Row>
      <ErrorBanner error={upload.error ?? remove.error} />
    </Card>
  );
}
