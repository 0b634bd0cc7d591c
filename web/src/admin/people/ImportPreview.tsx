import type { ReactNode } from "react";
import type { Schemas } from "../../api/client";
import { useServerText } from "../../api/text";
import { Badge, Banner, Muted, Row } from "../../design";
import { useFormat } from "../../i18n/format";
import { OTHER_NAME } from "./ImportQuestions";
import type en from "./locales/en.json";
import styles from "./people.module.css";
import { Rows } from "./Rows";
import type { Report } from "./staffList";
import { useText } from "./text";

const TONES = { created: "success", updated: "info", unchanged: "neutral" } as const;
const ORDER = ["updated", "created", "unchanged"] as const;
type Listed = Schemas["ImportedPerson"];
type Field = keyof typeof en.field;

/** What an import would do. Its child is the button that does it. */
export function ImportPreview(props: { report: Report; children: ReactNode }) {
  const { report } = props;
  const t = useText();
  const format = useFormat();
  const wording = useServerText();
  const counts = { ...report, created: report.created - report.already_left };
  // These two have a question of their own.
  const notes = report.notes.filter(({ code }) => code !== "people_absent");
  const errors = report.errors.filter(({ code }) => code !== OTHER_NAME);
  const bad = report.bad_rows - (report.errors.length - errors.length);
  return (
    <>
      <Row gap={2}>
        {ORDER.map((outcome) => (
          <Badge key={outcome} tone={TONES[outcome]}>
            {t(`import.${outcome}`)}: {format.number(counts[outcome])}
          </Badge>
        ))}
        {report.already_left > 0 && (
          <Badge tone="warn">
            {t("import.alreadyLeft")}: {format.number(report.already_left)}
          </Badge>
        )}
      </Row>
      {notes.map((note) => (
        <Banner
          key={note.code}
          role="note"
          tone={note.code === "managers_leaving" ? "warn" : undefined}
        >
          {wording(note)}
        </Banner>
      ))}
      {bad > 0 && (
        <>
          <Banner tone="warn" title={t("import.bad", { count: bad })}>
            {t("import.badHint")}
          </Banner>
          <Rows label={t("import.problem")} headings={[t("import.row"), t("import.problem")]}>
            {errors.map((error) => [error.row, wording(error)])}
          </Rows>
        </>
      )}
      {report.enrollments.length > 0 && (
        <Rows
          label={t("import.enrollments")}
          headings={[t("course"), t("import.added"), t("import.ended")]}
        >
          {report.enrollments.map(({ title, added, ended }) => [
            title,
            format.number(added),
            format.number(ended),
          ])}
        </Rows>
      )}
      <Row>
        {props.children}
        <Muted>{t("import.notYet")}</Muted>
      </Row>
      {report.people.length > 0 && (
        <Rows
          className={styles.unbroken}
          label={t("people.title")}
          headings={[
            t("import.row"),
            t("name"),
            t("import.outcome"),
            t("people.username"),
            ...(["job_title", "site", "department", "manager_id", "hire_date"] as const).map(
              (name) => t(`field.${name}`),
            ),
          ]}
        >
          {ORDER.flatMap((outcome) => report.people.filter((it) => it.outcome === outcome)).map(
            (person) => [
              person.row,
              person.full_name,
              <Outcome key="outcome" person={person} />,
              person.employee_number ?? person.email,
              person.job_title,
              person.site,
              person.department,
              person.manager_name,
              person.hire_date && format.date(person.hire_date),
            ],
          )}
        </Rows>
      )}
    </>
  );
}

/** Each field that changes, with its old value beside the new. */
function Outcome({ person }: { person: Listed }) {
  const t = useText();
  const format = useFormat();
  const now = { ...person, manager_id: person.manager_name, managed_sites: null };
  const shown = (field: Field, value: string | boolean | null | undefined) => {
    if (typeof value === "boolean") return t(value ? "column.active" : "people.left");
    if (!value) return t("import.empty");
    if (field === "role") return t(`role.${value as Listed["role"]}`);
    return field.endsWith("_date") ? format.date(value) : value;
  };
  if (person.outcome === "created" && !person.active) return t("import.alreadyLeft");
  if (person.changed.length === 0) return t(`import.${person.outcome}`);
  return (person.changed as Field[]).map((field) => (
    <div key={field}>
      {t("import.change", {
        field: t(`field.${field}`),
        was: shown(field, person.was[field]),
        now: shown(field, now[field]),
      })}
    </div>
  ));
}
