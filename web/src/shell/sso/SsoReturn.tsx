import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { Navigate, useParams, useSearchParams } from "react-router";
import { api } from "../../api/client";
import { Banner, ErrorBanner, LinkButton } from "../../design";
import { beginSession } from "../../session";
import { Entrance } from "../Entrance";
import { landingOf } from "../places";
import { useText } from "./text";
import { tripDestination, wasTrial } from "./trip";

/** Where a provider sends the browser back, with a code or without one. */
export function SsoReturn() {
  const t = useText();
  const { orgId: org_id = "" } = useParams();
  const [query] = useSearchParams();
  const [destination] = useState(tripDestination);
  const code = query.get("code");
  const state = query.get("state") ?? "";
  const reason = query.get("error_description") ?? query.get("error") ?? "";
  const finish = useMutation({
    mutationFn: (code: string) =>
      beginSession(api.POST("/api/v1/auth/sso/finish", { body: { org_id, code, state } })),
  });
  // A code works once, however often this is drawn.
  const sent = useRef(false);
  useEffect(() => {
    if (code && !sent.current) finish.mutate(code);
    sent.current = true;
  });

  if (finish.data) return <Navigate replace to={landingOf(finish.data, destination)} />;
  const waiting = code && !finish.error;
  return (
    <Entrance title={t("title")} description={t(waiting ? "waiting" : "failed")}>
      {!code && (
        <Banner tone="warn">{wasTrial() ? t("trialDeclined", { reason }) : t("declined")}</Banner>
      )}
      <ErrorBanner error={finish.error} />
      {!waiting && (
        // Someone who is signed out goes on from there to the sign-in screen.
        <LinkButton to={destination} variant="primary" size="lg">
          {t("back")}
        </LinkButton>
      )}
    </Entrance>
  );
}
