import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Navigate, useLocation } from "react-router";
import { api } from "../api/client";
import { Banner, Button, ErrorBanner, Form, TextField } from "../design";
import { beginSession } from "../session";
import { useDraft } from "../session/useDraft";
import { Entrance } from "./Entrance";
import { PLACES } from "./places";
import { useText } from "./text";
import { ownTimeZone, TimeZoneField } from "./TimeZoneField";

const SHORTEST_PASSWORD = 8;

/** Makes the first admin. The token travels in the link's fragment, which no server logs. */
export function Setup() {
  const t = useText();
  const token = useLocation().hash.slice(1);
  const [password, setPassword] = useState("");
  const [form, setForm, discard] = useDraft("setup", {
    full_name: "",
    email: "",
    organization_name: "",
    time_zone: ownTimeZone(),
  });
  const field = (name: keyof typeof form) => ({
    name,
    value: form[name],
    onChange: (value: string) => setForm({ ...form, [name]: value }),
  });
  const setUp = useMutation({
    mutationFn: () => {
      const organization_name = form.organization_name.trim() || undefined;
      const body = { ...form, password, organization_name, token };
      return beginSession(api.POST("/api/v1/auth/setup", { body }));
    },
    onSuccess: discard,
  });

  if (setUp.isSuccess) return <Navigate replace to={PLACES.admin[0].to} />;
  return (
    <Entrance title={t("setup.title")} description={t("setup.description")}>
      {token ? (
        <Form onSubmit={() => setUp.mutate()}>
          <TextField
            label={t("setup.name")}
            autoComplete="name"
            isRequired
            {...field("full_name")}
          />
          <TextField
            label={t("setup.email")}
            type="email"
            autoComplete="username"
            isRequired
            {...field("email")}
          />
          <TextField
            label={t("password")}
            description={t("setup.passwordRule", { count: SHORTEST_PASSWORD })}
            type="password"
            autoComplete="new-password"
            minLength={SHORTEST_PASSWORD}
            isRequired
            name="password"
            value={password}
            onChange={setPassword}
          />
          <TextField
            label={t("setup.organization")}
            autoComplete="organization"
            {...field("organization_name")}
          />
          <TimeZoneField
            label={t("setup.timeZone")}
            description={t("setup.timeZoneHint")}
            {...field("time_zone")}
          />
          <ErrorBanner error={setUp.error} />
          <Button type="submit" variant="primary" size="lg" isPending={setUp.isPending}>
            {t("setup.submit")}
          </Button>
        </Form>
      ) : (
        <Banner tone="warn">{t("setup.noToken")}</Banner>
      )}
    </Entrance>
  );
}
