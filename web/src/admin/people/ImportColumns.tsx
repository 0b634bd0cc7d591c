import { Fold, Muted, Select } from "../../design";
import styles from "./people.module.css";
import { COLUMNS, type Meaning } from "./staffList";
import { useText } from "./text";

/** A file's headings, and the one that each column was read from. */
export interface Headings {
  headings: string[];
  columns: Partial<Record<string, string>>;
}

interface Props extends Headings {
  chosen: Record<string, Meaning>;
  startsOpen: boolean;
  onChange: (chosen: Record<string, Meaning>) => void;
}

export function ImportColumns({ headings, columns, chosen, startsOpen, onChange }: Props) {
  const t = useText();
  const picked = new Map(Object.entries(chosen));
  const meaningOf = (heading: string): Meaning =>
    picked.get(heading) ?? COLUMNS.find((column) => columns[column] === heading) ?? "ignore";
  const choose = (heading: string, meaning: Meaning) => {
    const displaced = headings.filter((it) => meaning !== "ignore" && meaningOf(it) === meaning);
    const ignored = Object.fromEntries(displaced.map((it) => [it, "ignore" as const]));
    onChange({ ...chosen, ...ignored, [heading]: meaning });
  };
  const options = (["ignore", ...COLUMNS] as const).map((value) => ({
    value,
    label: t(`column.${value}`),
  }));
  return (
    <Fold title={t("import.columns")} startsOpen={startsOpen}>
      <Muted>{t("import.columnsHint")}</Muted>
      <div className={styles.fields}>
        {headings.map((heading) => (
          <Select
            key={heading}
            label={heading}
            options={options}
            value={meaningOf(heading)}
            onChange={(meaning) => choose(heading, meaning)}
          />
        ))}
      </div>
    </Fold>
  );
}
