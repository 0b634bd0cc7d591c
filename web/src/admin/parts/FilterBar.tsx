import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, Select } from "../../design";
import { useText } from "../text";
import styles from "./FilterBar.module.css";

interface FilterList {
  label: string;
  options: { value: string; label: string }[] | undefined;
  value: string | undefined;
  onChange: (value: string) => void;
  /** One of the options always applies, so "All" is not offered. */
  isRequired?: boolean;
}

export const named = ({ name }: { name: string }) => ({ value: name, label: name });

interface Props {
  search: ReactNode;
  lists: FilterList[];
  /** A filter of another kind, which folds away with the lists. */
  other?: { field: ReactNode; isSet: boolean };
}

/** A search field and lists. On a phone the lists fold away, so that results are in sight. */
export function FilterBar({ search, lists, other }: Props) {
  const t = useText();
  const [isOpen, open] = useState(
    !!other?.isSet || lists.some((list) => list.value && !list.isRequired),
  );
  return (
    <div className={styles.filters} data-open={isOpen || undefined} role="search">
      {search}
      <Button
        className={styles.unfold}
        icon={SlidersHorizontal}
        aria-expanded={isOpen}
        onPress={() => open(!isOpen)}
      >
        {t("filters")}
      </Button>
      {lists.map(
        ({ options = [], value = "", isRequired, ...list }) =>
          options.length > 0 && (
            <div key={list.label} className={styles.list}>
              <Select
                {...list}
                options={isRequired ? options : [{ value: "", label: t("any") }, ...options]}
                value={value}
              />
            </div>
          ),
      )}
      {other && <div className={styles.list}>{other.field}</div>}
    </div>
  );
}
