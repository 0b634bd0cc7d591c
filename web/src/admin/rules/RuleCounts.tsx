import { Link } from "react-router";
import type { Schema } from "../course/schema";
import { rulesPath, STATES, useAccount } from "./account";
import styles from "./rules.module.css";
import { useText } from "./text";

/** How many rules the course, or one topic, tests, teaches and leaves out. Each leads to them. */
export function RuleCounts({ schema, nodeId }: { schema: Schema; nodeId?: string }) {
  const t = useText();
  const { data } = useAccount(schema);
  const counts = nodeId ? data?.topics.find(({ node_id }) => node_id === nodeId) : data;
  if (!counts || data?.preparing) return null;
  return (
    <ul className={styles.counts} aria-label={t("title")}>
      {STATES.filter((state) => state !== "uncovered" || counts.uncovered > 0).map((state) => (
        <li key={state} data-state={state}>
          <Link to={rulesPath(schema, state, nodeId)}>
            {t(`count.${state}`, { count: counts[state] })}
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** Beside the message that says rules stop the course from being published. */
export function DecideLink({ schema }: { schema: Schema }) {
  return <Link to={rulesPath(schema, "uncovered")}>{useText()("decide")}</Link>;
}
