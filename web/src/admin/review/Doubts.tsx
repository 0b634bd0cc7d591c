import { Flag } from "lucide-react";
import type { Notice } from "../../api/errors";
import { useServerText } from "../../api/text";
import styles from "./review.module.css";

/** Why the reviewer should look at something first. */
export function Doubts({ flags = [] }: { flags?: readonly Notice[] }) {
  const wording = useServerText();
  return flags.map((flag, at) => (
    <p key={at} className={styles.doubt}>
      <Flag />
      {wording(flag)}
    </p>
  ));
}
