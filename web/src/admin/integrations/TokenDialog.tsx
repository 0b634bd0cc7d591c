import { useState } from "react";
import { $api } from "../../api/client";
import { Checkbox, FormDialog, Select, TextField } from "../../design";
import { toggled } from "../parts/CheckList";
import { type Scope, SCOPES } from "./names";
import { ShownOnce } from "./ShownOnce";
import { useText } from "./text";

const DAYS = [30, 90, 365, 730];

export function TokenDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const [name, setName] = useState("");
  const [scopes, setScopes] = useState<Scope[]>([]);
  const [days, setDays] = useState("365");
  const make = $api.useMutation("post", "/api/v1/tokens");
  if (make.data) {
    const { token } = make.data;
    return (
      <ShownOnce title={t("tokens.made")} use={t("tokens.use")} secret={token} onClose={onClose} />
    );
  }
  return (
    <FormDialog
      title={t("tokens.add")}
      submitLabel={t("tokens.make")}
      canSubmit={scopes.length > 0}
      write={make}
      onSubmit={() => make.mutate({ body: { name, scopes, expires_in_days: Number(days) } })}
      onClose={onClose}
    >
      <TextField
        isRequired
        label={t("tokens.name")}
        description={t("tokens.nameHint")}
        maxLength={200}
        value={name}
        onChange={setName}
      />
      <fieldset>
        <legend>{t("tokens.scopes")}</legend>
        {(Object.keys(SCOPES) as Scope[]).map((scope) => (
          <Checkbox
            key={scope}
            description={scope}
            isSelected={scopes.includes(scope)}
            onChange={(on) => setScopes(toggled(scopes, [scope], on) as Scope[])}
          >
            {t(`scopes.${SCOPES[scope]}`)}
          </Checkbox>
        ))}
      </fieldset>
      <Select
        label={t("tokens.lasts")}
        description={t("tokens.endsWithMaker")}
        options={DAYS.map((count) => ({ value: `${count}`, label: t("tokens.days", { count }) }))}
        value={days}
        onChange={setDays}
      />
    </FormDialog>
  );
}
