import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Navigate } from "react-router";
import { api } from "../../api/client";
import { Button, ErrorBanner, Form, LinkButton, TextField } from "../../design";
import { beginSession } from "../../session";
import { useDraft } from "../../session/useDraft";
import { Entrance } from "../Entrance";
import { PLACES } from "../places";
import { NewPassword } from "./NewPassword";
import { useText } from "./text";

/** Choosing a password with a printed code: the first time, or after forgetting it. */
export function Start() {
  const t = useText();
  const [username, setUsername, discard] = useDraft("username", "");
  const [code, setCode] = useState("");
  const [password, setPassword] = useState("");
  const start = useMutation({
    mutationFn: () => {
      const body = { username, code, password };
      return beginSession(api.POST("/api/v1/auth/code", { body }));
    },
    onSuccess: discard,
  });
  if (start.data) return <Navigate replace to={PLACES[start.data.role][0].to} />;
  const exact = { isRequired: true, spellCheck: "false" } as const;
  return (
    <Entrance title={t("start.title")} description={t("start.description")}>
      <Form onSubmit={() => start.mutate()}>
        <TextField
          {...exact}
          label={t("start.username")}
          autoComplete="username"
          value={username}
          onChange={setUsername}
        />
        <TextField
          {...exact}
          label={t("start.code")}
          autoComplete="one-time-code"
          value={code}
          onChange={setCode}
        />
        <NewPassword value={password} onChange={setPassword} />
        <ErrorBanner error={start.error} />
        <Button type="submit" variant="primary" size="lg" isPending={start.isPending}>
          {t("start.submit")}
        </Button>
        <LinkButton to="/sign-in" variant="quiet">
          {t("start.back")}
        </LinkButton>
      </Form>
    </Entrance>
  );
}
