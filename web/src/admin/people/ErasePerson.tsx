import { Trash2 } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Confirm, IconButton, toast } from "../../design";
import { useMe } from "../../session";
import { useText } from "./text";

export function ErasePerson({ person }: { person: Schemas["StaffMember"] }) {
  const { id, full_name: name, reports } = person;
  const t = useText();
  const me = useMe();
  const [confirming, confirm] = useState(false);
  const erase = $api.useMutation("delete", "/api/v1/users/{user_id}", {
    onSuccess: () => {
      toast(t("erase.done", { name }));
    },
  });
  if (id === me.id) return null;
  return (
    <>
      <IconButton
        icon={Trash2}
        size="sm"
        label={t("erase.action", { name })}
        onPress={() => confirm(true)}
      />
      <Confirm
        danger
        isOpen={confirming}
        title={t("erase.action", { name })}
        confirmLabel={t("erase.confirm")}
        isPending={erase.isPending}
        error={erase.error}
        onConfirm={() => erase.mutate({ params: { path: { user_id: id } } })}
        onClose={() => confirm(false)}
      >
        {t("erase.body")} {reports > 0 && t("people.leavesTeam", { count: reports })}
      </Confirm>
    </>
  );
}
