import { ChevronDown } from "lucide-react";
import { createContext, type ReactNode, use, useId } from "react";
import {
  FieldError,
  Form as AriaForm,
  Input,
  Label,
  Text,
  TextArea as AriaTextArea,
  TextField as AriaTextField,
  type TextFieldProps,
} from "react-aria-components";
import { directionOf } from "../i18n/direction";
import styles from "./Fields.module.css";
import { useText } from "./text";

/** A column of fields. `onSubmit` runs once they are all valid, and not while its button waits. */
export function Form({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }) {
  return (
    <AriaForm
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        // React would pass it on from a dialog's form to the form that opened the dialog.
        event.stopPropagation();
        // Enter in a field submits too, even while the button ignores presses.
        if (!event.currentTarget.querySelector("[type=submit][aria-disabled=true]")) onSubmit();
      }}
    >
      {children}
    </AriaForm>
  );
}

interface Labelled {
  label: string;
  hideLabel?: boolean;
  description?: string;
}
type FieldProps = Labelled & Omit<TextFieldProps, "children" | "className"> & { error?: string };

function Field({
  label,
  hideLabel,
  description,
  error,
  children,
  ...props
}: FieldProps & { children: ReactNode }) {
  const t = useText();
  // The browser's own messages follow the browser's language, not the one chosen here.
  const wording = (validity: ValidityState) => {
    if (validity.valueMissing) return t("field.required");
    if (validity.tooShort) return t("field.tooShort", { count: props.minLength ?? 0 });
    if (validity.typeMismatch && props.type === "email") return t("field.email");
  };
  return (
    <AriaTextField
      {...props}
      isInvalid={error ? true : undefined}
      validationBehavior={error ? "aria" : "native"}
      className={styles.field}
    >
      <Label className={hideLabel ? "visually-hidden" : styles.label}>{label}</Label>
      {children}
      {description && (
        <Text slot="description" className={styles.description}>
          {description}
        </Text>
      )}
      <FieldError className={styles.error}>
        {({ validationDetails, validationErrors }) =>
          error ?? wording(validationDetails) ?? validationErrors.join(" ")
        }
      </FieldError>
    </AriaTextField>
  );
}

/** The language that the fields inside it are written in, unless one names its own. */
export const FieldLanguage = createContext<string | undefined>(undefined);

/** A number, a date or an address is in no language. */
function useWriting({ type, inputMode }: FieldProps, own: string | undefined) {
  const shared = use(FieldLanguage);
  const lang = own ?? (type || inputMode ? undefined : shared);
  return { lang, dir: directionOf(lang) };
}

export function TextField({ lang, ...props }: FieldProps) {
  return (
    <Field {...props}>
      <Input {...useWriting(props, lang)} className={styles.control} />
    </Field>
  );
}

export function TextArea({ rows = 3, lang, ...props }: FieldProps & { rows?: number }) {
  return (
    <Field {...props}>
      <AriaTextArea
        {...useWriting(props, lang)}
        className={styles.control}
        rows={rows}
        style={{ minHeight: `${rows + 1}lh` }}
      />
    </Field>
  );
}

interface SelectProps<Value> extends Labelled {
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
  isDisabled?: boolean;
}

/** The browser's own control: a phone shows its familiar picker, and there is nothing to download. */
export function Select<Value extends string>(props: SelectProps<Value>) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={props.hideLabel ? "visually-hidden" : styles.label}>
        {props.label}
      </label>
      <div className={styles.select}>
        <select
          id={id}
          className={styles.control}
          value={props.value}
          disabled={props.isDisabled}
          aria-describedby={props.description && `${id}-description`}
          onChange={(event) => props.onChange(event.target.value as Value)}
        >
          {props.options.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <ChevronDown />
      </div>
      {props.description && (
        <span id={`${id}-description`} className={styles.description}>
          {props.description}
        </span>
      )}
    </div>
  );
}
