import { useMutation } from "@tanstack/react-query";
import { Building2 } from "lucide-react";
import { useNavigate } from "react-router";
import { $api, api, bodyOf } from "../../api/client";
import { Button, ErrorBanner } from "../../design";
import { useText } from "./text";
import { leaveFor } from "./trip";

export function useStart(destination: string) {
  return useMutation({
    mutationFn: (organization?: string) =>
      bodyOf(api.POST("/api/v1/auth/sso/start", { body: { organization } })),
    onSuccess: ({ url }) => leaveFor(url, destination),
  });
}

/** The way to single sign-on from the sign-in screen. It is there only once someone has set it up. */
export function SsoLink({ from }: { from: string }) {
  const t = useText();
  const navigate = useNavigate();
  const offer = $api.useQuery("get", "/api/v1/auth/sso").data;
  const start = useStart(from);
  if (!offer?.offered) return null;
  const go = () =>
    offer.needs_organization ? void navigate("/sso", { state: { from } }) : start.mutate(undefined);
  return (
    <>
      <Button size="lg" icon={Building2} isPending={start.isPending} onPress={go}>
        {t("title")}
      </Button>
      <ErrorBanner error={start.error} />
    </>
  );
}
