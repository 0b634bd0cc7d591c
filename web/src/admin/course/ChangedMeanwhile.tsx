import type { Schemas } from "../../api/client";
import { ApiError } from "../../api/errors";
import styles from "./changed.module.css";
import type en from "./locales/en.json";
import { useText } from "./text";

type Field = keyof typeof en.changed.field;
type Criticality = Schemas["SchemaNode"]["criticality"];
type Format = Schemas["SchemaNode"]["default_ui_format"];

interface FieldChange {
  field: Field;
  before: string;
  after: string;
}

interface Change {
  kind: keyof typeof en.changed.kind;
  fate: keyof typeof en.changed.fate;
  title: string;
  by_name: string | null;
  fields: FieldChange[];
}

// Their values are ids and codes, which would tell a reader nothing.
const UNSHOWN: Field[] = ["source_document_id", "skill_id", "kind", "type", "proof", "point"];

/** Under a refusal: what changed in the draft since this screen read it. */
export function ChangedMeanwhile({ error }: { error: unknown }) {
  const t = useText();
  const { changes = [], change_count = 0 } = (error instanceof ApiError ? error.params : {}) as {
    changes?: Change[];
    change_count?: number;
  };
  if (changes.length === 0) return null;
  return (
    <div className={styles.changes} role="group" aria-label={t("changed.title")} tabIndex={0}>
      {changes.map(({ kind, fate, title, by_name, fields }, place) => (
        <div key={place}>
          <strong>{t(`changed.kind.${kind}`, { title })}</strong>{" "}
          {t(`changed.fate.${kind === "rewrite" ? "asked" : fate}`, {
            name: by_name ?? t("history.erased"),
          })}
          {fate !== "removed" && fields.map((each) => <FieldLine key={each.field} {...each} />)}
        </div>
      ))}
      {change_count > changes.length && (
        <p>{t("changed.more", { count: change_count - changes.length })}</p>
      )}
    </div>
  );
}

function FieldLine({ field, before, after }: FieldChange) {
  const t = useText();
  const worded = (value: string) => {
    if (field === "criticality") return t(`criticality.${value as Criticality}`);
    return field === "default_ui_format" ? t(`format.${value as Format}`) : value;
  };
  const label = t(`changed.field.${field}`);
  if (UNSHOWN.includes(field)) return <p>{label}</p>;
  return (
    <p>
      {label}: {before && <del>{worded(before)}</del>} {before && after && "→"}{" "}
      {after && <ins>{worded(after)}</ins>}
    </p>
  );
}
