import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Navigate, useLocation } from "react-router";
import { api } from "../api/client";
import { hasCode } from "../api/errors";
import { Button, ErrorBanner, Form, LinkButton, TextField } from "../design";
import { beginSession } from "../session";
import { useDraft } from "../session/useDraft";
import { Entrance } from "./Entrance";
import { OrganizationField } from "./OrganizationField";
import { useText as usePasswordText } from "./password/text";
import { landingOf } from "./places";
import { SsoLink } from "./sso/SsoLink";
import { useText } from "./text";

export function SignIn() {
  const t = useText();
  const startLabel = usePasswordText()("start.link");
  const { from = "/" } = (useLocation().state ?? {}) as { from?: string };
  const [username, setUsername, discard] = useDraft("username", "");
  const [password, setPassword] = useState("");
  // Undefined until a refusal, which may mean that the username alone is ambiguous.
  const [organization, setOrganization] = useState<string>();
  const signIn = useMutation({
    mutationFn: () => {
      const body = { username: username.trim(), password, organization: organization?.trim() };
      return beginSession(api.POST("/api/v1/auth/login", { body }));
    },
    onSuccess: discard,
    onError: (error) => {
      if (hasCode(error, "organization_needed") || hasCode(error, "wrong_credentials")) {
        setOrganization((typed) => typed ?? "");
      }
    },
  });

  if (signIn.data) return <Navigate replace to={landingOf(signIn.data, from)} />;
  return (
    <Entrance title={t("signIn.title")} description={t("signIn.description")}>
      <Form onSubmit={() => signIn.mutate()}>
        <TextField
          label={t("signIn.username")}
          name="username"
          autoComplete="username"
          spellCheck="false"
          isRequired
          value={username}
          onChange={setUsername}
        />
        <TextField
          label={t("password")}
          name="password"
          type="password"
          autoComplete="current-password"
          isRequired
          value={password}
          onChange={setPassword}
        />
        <ErrorBanner error={signIn.error} />
        {organization !== undefined && (
          <OrganizationField value={organization} onChange={setOrganization} />
        )}
        <Button type="submit" variant="primary" size="lg" isPending={signIn.isPending}>
          {t("signIn.submit")}
        </Button>
        <SsoLink from={from} />
        <LinkButton to="/start" variant="quiet">
          {startLabel}
        </LinkButton>
      </Form>
    </Entrance>
  );
}
