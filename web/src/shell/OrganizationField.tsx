import { TextField } from "../design";
import { useText } from "./text";

/** Offered after any refusal, as the server never says whether a username is shared, or exists. */
export function OrganizationField(props: { value: string; onChange: (value: string) => void }) {
  const t = useText();
  return (
    <TextField
      {...props}
      label={t("organization")}
      description={t("signIn.organizationHint")}
      name="organization"
      autoComplete="organization"
    />
  );
}
