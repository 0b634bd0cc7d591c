import { CircleUser, LogOut } from "lucide-react";
import { Button, Dialog, DialogActions, LinkButton, Muted } from "../design";
import { useMe, useSignOut } from "../session";
import { ChangePassword } from "./password/ChangePassword";
import { Preferences } from "./Preferences";
import { useText } from "./text";

export function AccountDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const me = useMe();
  const signOut = useSignOut();
  return (
    <Dialog title={me.full_name} isOpen onClose={onClose}>
      <Muted>
        {[t(`role.${me.role}`), me.organization, me.email ?? me.employee_number]
          .filter(Boolean)
          .join(" · ")}
      </Muted>
      <Preferences />
      <ChangePassword />
      {matchMedia("(pointer: coarse) and (display-mode: browser)").matches && (
        <Muted>{t("account.install")}</Muted>
      )}
      <DialogActions error={signOut.error}>
        <LinkButton to="/profile" icon={CircleUser} onClick={onClose}>
          {t("nav.profile")}
        </LinkButton>
        <Button icon={LogOut} isPending={signOut.isPending} onPress={() => signOut.mutate()}>
          {t("account.signOut")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
