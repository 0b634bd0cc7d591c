import { useMutation } from "@tanstack/react-query";
import { Paperclip, X } from "lucide-react";
import { FileTrigger } from "react-aria-components";
import { api, bodyOf } from "../../api/client";
import { ApiError } from "../../api/errors";
import { Button, ErrorBanner, IconButton, Muted, Row, TextField } from "../../design";
import { sendable } from "../pictures/upload";
import { useText } from "./text";

const MOST_MEGABYTES = 4;

export interface Particulars {
  completed_on: string;
  expires_on: string;
  provider: string;
  attachment: { id: string; filename: string } | null;
}

export function bodyFrom({ completed_on, expires_on, provider, attachment }: Particulars) {
  return {
    completed_on,
    expires_on: expires_on || null,
    provider: provider.trim() || null,
    attachment_id: attachment?.id,
  };
}

export function useAttach(onAttached: (attachment: Particulars["attachment"]) => void) {
  return useMutation({
    meta: { keepsScreen: true },
    mutationFn: async (file: File) => {
      const blob = file.type.startsWith("image/") ? await sendable(file) : file;
      // The gateway would refuse a larger one without saying why.
      if (blob.size > MOST_MEGABYTES * 2 ** 20) {
        throw new ApiError(413, "attachment_too_large", "", { limit: MOST_MEGABYTES });
      }
      const filename = blob === file ? file.name : file.name.replace(/\.\w+$/, ".jpg");
      return bodyOf(
        api.POST("/api/v1/records/attachments", {
          params: { query: { filename } },
          headers: { "Content-Type": "application/octet-stream" },
          body: filename,
          bodySerializer: () => blob,
        }),
      );
    },
    onSuccess: onAttached,
  });
}

interface Props {
  value: Particulars;
  attach: ReturnType<typeof useAttach>;
  onChange: (changes: Partial<Particulars>) => void;
}

export function ParticularsFields({ value, attach, onChange }: Props) {
  const t = useText();
  return (
    <>
      <TextField
        label={t("completed_on")}
        type="date"
        isRequired
        value={value.completed_on}
        onChange={(completed_on) => onChange({ completed_on })}
      />
      <TextField
        label={t("expires_on")}
        description={t("form.expiryHint")}
        type="date"
        value={value.expires_on}
        onChange={(expires_on) => onChange({ expires_on })}
      />
      <TextField
        label={t("provider")}
        maxLength={200}
        value={value.provider}
        onChange={(provider) => onChange({ provider })}
      />
      {value.attachment ? (
        <Row gap={2}>
          <strong>{value.attachment.filename}</strong>
          <IconButton
            icon={X}
            size="sm"
            label={t("form.detach")}
            onPress={() => onChange({ attachment: null })}
          />
        </Row>
      ) : (
        <Row gap={2}>
          <FileTrigger
            acceptedFileTypes={["application/pdf", "image/jpeg", "image/png"]}
            onSelect={(files) => files?.[0] && attach.mutate(files[0])}
          >
            <Button size="sm" icon={Paperclip} isPending={attach.isPending}>
              {t("form.attach")}
            </Button>
          </FileTrigger>
          <Muted>{t("form.attachHint")}</Muted>
        </Row>
      )}
      <ErrorBanner error={attach.error} />
    </>
  );
}
