import { $api } from "../../api/client";
import { toast } from "../../design";
import { useText } from "./text";

export function useNudge(onDone: () => void) {
  const t = useText();
  return $api.useMutation("post", "/api/v1/compliance/nudges", {
    onSuccess: ({ people, too_soon, by_mail }) => {
      const news = [
        people > 0 && t("nudge.done", { count: people }),
        people > 0 && by_mail && t("nudge.mail"),
        too_soon > 0 && t("nudge.tooSoon", { count: too_soon }),
      ];
      toast(news.filter(Boolean).join(" ") || t("nudge.nobody"));
      onDone();
    },
  });
}
