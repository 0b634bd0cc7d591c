import { useState } from "react";
import { useLocation } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { FormDialog, TextField } from "../../design";
import { useDraft } from "../../session/useDraft";
import { leaveFor } from "../../shell/sso/trip";
import { useText } from "./text";

const EXACT = { spellCheck: "false", autoComplete: "off" } as const;

export function ProviderDialog(props: { settings: Schemas["SsoSettings"]; onClose: () => void }) {
  const t = useText();
  const { pathname } = useLocation();
  const { provider, redirect_uri } = props.settings;
  const { issuer = "", client_id = "", claim = "email" } = provider ?? {};
  // It outlives a trial that fails, and is left behind once other settings are saved.
  const [form, setForm, discard] = useDraft(`sso.${issuer}.${client_id}.${claim}`, {
    issuer,
    client_id,
    claim,
  });
  const [secret, setSecret] = useState("");
  const trial = $api.useMutation("post", "/api/v1/settings/sso/trial", {
    onSuccess: ({ url }) => leaveFor(url, pathname, { trial: true }),
  });
  const field = (name: keyof typeof form) => ({
    ...EXACT,
    label: t(name),
    isRequired: true,
    value: form[name],
    onChange: (value: string) => setForm({ ...form, [name]: value }),
  });
  const keepsSecret = provider !== null && form.issuer === issuer && form.client_id === client_id;
  return (
    <FormDialog
      title={t("title")}
      submitLabel={t("try")}
      write={trial}
      onSubmit={() => trial.mutate({ body: { ...form, client_secret: secret || null } })}
      onClose={props.onClose}
      onCancel={() => {
        discard();
        props.onClose();
      }}
    >
      <TextField
        label={t("redirect")}
        description={t("redirectHint")}
        isReadOnly
        value={redirect_uri}
      />
      <TextField {...field("issuer")} description={t("issuerHint")} />
      <TextField {...field("client_id")} />
      <TextField
        {...EXACT}
        label={t("secret")}
        description={t(keepsSecret ? "secretKept" : "secretHint")}
        type="password"
        autoComplete="new-password"
        isRequired={!keepsSecret}
        value={secret}
        onChange={setSecret}
      />
      <TextField {...field("claim")} description={t("claimHint")} />
      <p>{t("tryHint")}</p>
    </FormDialog>
  );
}
