import { Badge } from "../../design";
import { LOOKS, type Shown, useDetails } from "./standing";
import styles from "./team.module.css";
import { useText } from "./text";

export function Status({ cell }: { cell: Shown }) {
  const t = useText();
  const details = useDetails();
  return (
    <span className={styles.status}>
      <Badge {...LOOKS[cell.status]}>{t(`status.${cell.status}`)}</Badge>
      {details(cell).map((detail) => (
        <small key={detail}> {detail}</small>
      ))}
    </span>
  );
}
