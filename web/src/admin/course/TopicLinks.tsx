import { Link } from "react-router";
import styles from "./course.module.css";
import { type Schema, type SchemaNode, tabPath } from "./schema";

/** Each leads to its topic's review. */
export function TopicLinks({ schema, nodes }: { schema: Schema; nodes: SchemaNode[] }) {
  return (
    <ul className={styles.atFault}>
      {nodes.map(({ id, title }) => (
        <li key={id}>
          <Link to={tabPath(schema, "review", id)} lang={schema.language}>
            {title}
          </Link>
        </li>
      ))}
    </ul>
  );
}
