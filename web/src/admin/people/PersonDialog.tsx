import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, bodyOf, type Schemas } from "../../api/client";
import { Banner, Checkbox, FormDialog, Select, TextField, toast } from "../../design";
import { useLanguageOptions } from "../../i18n/languages";
import { useDraft } from "../../session/useDraft";
import { ManagedSites } from "./ManagedSites";
import { ManagerField } from "./ManagerField";
import styles from "./people.module.css";
import { useText } from "./text";

const ROLES = ["employee", "manager", "admin", "auditor"] as const;
type Member = Schemas["StaffMember"];
type Typed =
  | "full_name"
  | "email"
  | "employee_number"
  | "job_title"
  | "site"
  | "department"
  | "hire_date"
  | "leaving_date";

/** Adds a person, or edits one. */
export function PersonDialog({ person, onClose }: { person?: Member; onClose: () => void }) {
  const t = useText();
  // Only what was touched, so that saving never undoes an import made meanwhile.
  const [edits, setEdits, discard] = useDraft<Partial<Member>>(`person-${person?.id ?? "new"}`, {});
  const shown = { ...person, ...edits };
  const languages = useLanguageOptions(shown.language);
  const isAuditor = shown.role === "auditor";
  // Nobody on the staff becomes an auditor, nor the other way round.
  const roles = ROLES.filter((role) => !person || (role === "auditor") === isAuditor);
  const edit = (changes: Partial<Member>) => setEdits({ ...edits, ...changes });
  const field = (name: Typed) => ({
    label: t(`field.${name}`),
    autoComplete: "off",
    maxLength: name === "email" ? 320 : 200,
    value: shown[name] ?? "",
    onChange: (text: string) => edit({ [name]: text || null }),
  });
  // Never in a draft, which is kept in the browser's storage.
  const [password, setPassword] = useState("");
  const finish = () => {
    discard();
    onClose();
  };
  const write = useMutation({
    mutationFn: () => {
      if (person) {
        const params = { path: { user_id: person.id } };
        return bodyOf(api.PATCH("/api/v1/users/{user_id}", { params, body: edits }));
      }
      const body = { full_name: "", ...edits, password: password || null };
      return bodyOf(api.POST("/api/v1/users", { body }));
    },
    onSuccess: ({ full_name: name }) => {
      toast(t(person ? "people.saved" : password ? "people.added" : "people.needsCode", { name }));
      finish();
    },
  });
  return (
    <FormDialog
      wide
      title={person ? t("people.edit", { name: person.full_name }) : t("people.add")}
      write={write}
      onSubmit={() => write.mutate()}
      onClose={onClose}
      onCancel={finish}
    >
      <TextField {...field("full_name")} isRequired />
      <div className={styles.fields}>
        <TextField {...field("email")} type="email" />
        <TextField {...field("employee_number")} description={t("people.usernameHint")} />
        <TextField {...field("job_title")} />
        <TextField {...field("site")} />
        <TextField {...field("department")} />
        <TextField {...field("hire_date")} type="date" />
        <TextField
          {...field("leaving_date")}
          type="date"
          isRequired={isAuditor}
          description={t("people.lastDayHint")}
        />
        <Select
          label={t("field.language")}
          options={[{ value: "", label: t("people.deviceLanguage") }, ...languages]}
          value={shown.language ?? ""}
          onChange={(language) => edit({ language: language === "" ? null : language })}
        />
        <Select
          label={t("role.label")}
          description={isAuditor ? t("people.auditorHint") : undefined}
          options={roles.map((value) => ({ value, label: t(`role.${value}`) }))}
          value={shown.role ?? "employee"}
          onChange={(role) => edit(role === "manager" ? { role } : { role, managed_sites: [] })}
        />
        <ManagerField
          chosen={{ value: shown.manager_id ?? "", label: shown.manager_name ?? "" }}
          onChange={({ value, label }) => edit({ manager_id: value || null, manager_name: label })}
        />
      </div>
      {shown.role === "manager" && (
        <ManagedSites
          chosen={shown.managed_sites ?? []}
          onChange={(managed_sites) => edit({ managed_sites })}
        />
      )}
      {person && person.reports > 0 && (!shown.active || shown.leaving_date) && (
        <Banner tone="warn">{t("people.leavesTeam", { count: person.reports })}</Banner>
      )}
      {person ? (
        <Checkbox
          description={t("people.leftHint")}
          isSelected={!shown.active}
          onChange={(left) => edit({ active: !left })}
        >
          {t("people.hasLeft")}
        </Checkbox>
      ) : (
        <TextField
          label={t("people.password")}
          description={t("people.passwordHint")}
          type="password"
          autoComplete="new-password"
          minLength={8}
          value={password}
          onChange={setPassword}
        />
      )}
    </FormDialog>
  );
}
