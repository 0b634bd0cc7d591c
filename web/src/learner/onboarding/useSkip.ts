import { $api } from "../../api/client";
import { toast } from "../../design";
import { useText } from "../text";

export function useSkip() {
  const t = useText();
  return $api.useMutation("post", "/api/v1/onboarding/skip", {
    onSuccess: () => toast(t("invitation.postponed")),
  });
}
