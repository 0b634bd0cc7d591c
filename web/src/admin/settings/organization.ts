import { $api } from "../../api/client";
import { toast } from "../../design";
import { useText } from "./text";

export const ORGANIZATION = "/api/v1/settings/organization";

export function useSaveZones(onDone?: () => void) {
  const t = useText();
  return $api.useMutation("put", ORGANIZATION, {
    onSuccess: () => {
      toast(t("zones.saved"));
      onDone?.();
    },
  });
}
