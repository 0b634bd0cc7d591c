import { Ban } from "lucide-react";
import { useState } from "react";
import { $api } from "../api/client";
import { Button, FormDialog, TextArea } from "../design";
import { useDraft } from "../session/useDraft";
import { type Certificate, paramsOf } from "./certificate";
import { useText } from "./text";

export function Revoke({ certificate }: { certificate: Certificate }) {
  const t = useText();
  const [asking, ask] = useState(false);
  const [reason, setReason, discard] = useDraft(`revoke.${certificate.id}`, "");
  const finish = () => {
    discard();
    ask(false);
  };
  const revoke = $api.useMutation("post", "/api/v1/certificates/{certificate_id}/revoke", {
    onSuccess: finish,
  });
  if (!certificate.can_revoke) return null;
  return (
    <>
      <Button variant="quiet" icon={Ban} onPress={() => ask(true)}>
        {t("revoke.action")}
      </Button>
      {asking && (
        <FormDialog
          title={t("revoke.title")}
          submitLabel={t("revoke.confirm")}
          canSubmit={reason.trim() !== ""}
          write={revoke}
          onSubmit={() => revoke.mutate({ params: paramsOf(certificate), body: { reason } })}
          onClose={() => ask(false)}
          onCancel={finish}
        >
          <p>{t("revoke.body", { name: certificate.holder_name })}</p>
          <TextArea
            label={t("revoke.reason")}
            description={t("revoke.whoReads")}
            isRequired
            maxLength={1000}
            value={reason}
            onChange={setReason}
          />
        </FormDialog>
      )}
    </>
  );
}
