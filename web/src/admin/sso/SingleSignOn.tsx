import { Building2, Lock, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import {
  Banner,
  Button,
  Card,
  Checkbox,
  Confirm,
  FormDialog,
  QueryView,
  Row,
  TextField,
} from "../../design";
import type { Role } from "../../session";
import { ProviderDialog } from "./ProviderDialog";
import { useText } from "./text";

const PATH = "/api/v1/settings/sso";
const ROLES: Role[] = ["admin", "manager", "employee", "auditor"];

export function SingleSignOn() {
  const t = useText();
  return (
    <Card>
      <h2>{t("title")}</h2>
      <QueryView query={$api.useQuery("get", PATH)}>
        {(settings) => <Overview settings={settings} />}
      </QueryView>
    </Card>
  );
}

function Overview({ settings }: { settings: Schemas["SsoSettings"] }) {
  const t = useText();
  const [open, setOpen] = useState<"provider" | "roles" | "remove">();
  const close = () => setOpen(undefined);
  const remove = $api.useMutation("delete", PATH, { onSuccess: close });
  const { provider, sign_in_url } = settings;
  const required = ROLES.filter((role) => provider?.required_roles.includes(role));
  return (
    <>
      {provider ? (
        <>
          <Banner role="note" tone="success" title={t("on", { count: provider.linked_people })}>
            {required.length > 0
              ? t("requiredFor", { roles: required.map((role) => t(`role.${role}`)).join(", ") })
              : t("optional")}
          </Banner>
          <TextField label={t("issuer")} isReadOnly value={provider.issuer} />
          <TextField label={t("link")} description={t("linkHint")} isReadOnly value={sign_in_url} />
          <Row>
            <Button icon={Lock} onPress={() => setOpen("roles")}>
              {t("require")}
            </Button>
            <Button icon={Pencil} onPress={() => setOpen("provider")}>
              {t("change")}
            </Button>
            <Button icon={Trash2} onPress={() => setOpen("remove")}>
              {t("remove")}
            </Button>
          </Row>
        </>
      ) : (
        <>
          <p>{t("purpose")}</p>
          <Row>
            <Button icon={Building2} onPress={() => setOpen("provider")}>
              {t("setUp")}
            </Button>
          </Row>
        </>
      )}
      {open === "provider" && <ProviderDialog settings={settings} onClose={close} />}
      {open === "roles" && <RolesDialog saved={required} onClose={close} />}
      <Confirm
        danger
        isOpen={open === "remove"}
        title={t("remove")}
        confirmLabel={t("remove")}
        isPending={remove.isPending}
        error={remove.error}
        onConfirm={() => remove.mutate({})}
        onClose={close}
      >
        {t("removeBody")}
      </Confirm>
    </>
  );
}

function RolesDialog({ saved, onClose }: { saved: Role[]; onClose: () => void }) {
  const t = useText();
  const [roles, setRoles] = useState(saved);
  const save = $api.useMutation("patch", PATH, { onSuccess: onClose });
  return (
    <FormDialog
      title={t("require")}
      write={save}
      onSubmit={() => save.mutate({ body: { required_roles: roles } })}
      onClose={onClose}
    >
      <p>{t("requireBody")}</p>
      <div>
        {ROLES.map((role) => (
          <Checkbox
            key={role}
            description={role === "employee" ? t("shopFloor") : undefined}
            isSelected={roles.includes(role)}
            onChange={(on) => setRoles(on ? [...roles, role] : roles.filter((it) => it !== role))}
          >
            {t(`role.${role}`)}
          </Checkbox>
        ))}
      </div>
    </FormDialog>
  );
}
