import { useState } from "react";
import { useLocation, useSearchParams } from "react-router";
import { Button, ErrorBanner, Form, LinkButton, TextField } from "../../design";
import { Entrance } from "../Entrance";
import { useStart } from "./SsoLink";
import { useText } from "./text";

const LAST_ORGANIZATION = "skillnet.sso.organization";

export function SsoStart() {
  const t = useText();
  const { from = "/" } = (useLocation().state ?? {}) as { from?: string };
  const [query] = useSearchParams();
  const [organization, setOrganization] = useState(
    () => query.get("organization") ?? localStorage.getItem(LAST_ORGANIZATION) ?? "",
  );
  const start = useStart(from);
  const go = () => {
    localStorage.setItem(LAST_ORGANIZATION, organization);
    start.mutate(organization);
  };
  return (
    <Entrance title={t("title")} description={t("description")}>
      <Form onSubmit={go}>
        <TextField
          label={t("organization")}
          autoComplete="organization"
          isRequired
          value={organization}
          onChange={setOrganization}
        />
        <ErrorBanner error={start.error} />
        <Button type="submit" variant="primary" size="lg" isPending={start.isPending}>
          {t("continue")}
        </Button>
        <LinkButton to="/sign-in" variant="quiet">
          {t("toSignIn")}
        </LinkButton>
      </Form>
    </Entrance>
  );
}
