import { Unlink as UnlinkIcon } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Confirm, IconButton } from "../../design";
import { useText } from "./text";

export function Unlink({ person }: { person: Schemas["StaffMember"] }) {
  const t = useText();
  const [confirming, confirm] = useState(false);
  const unlink = $api.useMutation("delete", "/api/v1/users/{user_id}/sso", {
    onSuccess: () => confirm(false),
  });
  if (!person.uses_sso) return null;
  const label = t("unlink", { name: person.full_name });
  return (
    <>
      <IconButton icon={UnlinkIcon} size="sm" label={label} onPress={() => confirm(true)} />
      <Confirm
        isOpen={confirming}
        title={label}
        confirmLabel={t("unlinkConfirm")}
        isPending={unlink.isPending}
        error={unlink.error}
        onConfirm={() => unlink.mutate({ params: { path: { user_id: person.id } } })}
        onClose={() => confirm(false)}
      >
        {t("unlinkBody")}
      </Confirm>
    </>
  );
}
