import { Banner, Fold } from "../../design";
import { neededIds } from "../../learner/course";
import { useAccount } from "../rules/account";
import type { Schema } from "./schema";
import { useText } from "./text";
import { TopicLinks } from "./TopicLinks";

/** The topics that a certificate does not need. The counts of rules alone would hide them. */
export function OptionalTopics({ schema }: { schema: Schema }) {
  const t = useText();
  const account = useAccount(schema).data;
  const needed = neededIds(
    schema.nodes.map(({ id, criticality, prerequisite_node_ids }) => ({
      id,
      required: criticality === "critical" || criticality === "required",
      prerequisite_ids: prerequisite_node_ids,
    })),
  );
  const optional = schema.nodes.filter(({ id }) => !needed.has(id));
  if (needed.size === 0 || optional.length === 0) return null;
  const rules = (account?.topics ?? [])
    .filter(({ node_id }) => !needed.has(node_id))
    .reduce((sum, { tested, taught }) => sum + tested + taught, 0);
  return (
    <Banner
      role="note"
      title={t("optional.title", { needed: needed.size, total: schema.nodes.length })}
    >
      <p>
        {rules > 0 && t("optional.rules", { count: rules })} {t("optional.how")}
      </p>
      <Fold title={t("optional.topics", { count: optional.length })}>
        <TopicLinks schema={schema} nodes={optional} />
      </Fold>
    </Banner>
  );
}
