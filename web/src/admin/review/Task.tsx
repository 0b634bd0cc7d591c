import { Flag } from "lucide-react";
import { Badge, Banner, Column, Muted, Row } from "../../design";
import { useLocale } from "../../i18n";
import type { SchemaNode } from "../course/schema";
import { Notices } from "../Notices";
import type { Material } from "./material";
import { useText } from "./text";

/** What approving this topic vouches for, and how well its questions hold against guessing. */
export function Task({ node, material }: { node: SchemaNode; material: Material }) {
  const t = useText();
  const locale = useLocale();
  const { items, kept_item_ids, strength } = material;
  if (node.proof === "confirm") {
    return (
      <>
        <Muted>{t("proof.instruction")}</Muted>
        <DoubtCount count={node.flag_count} />
      </>
    );
  }
  const count = items.length - kept_item_ids.length;
  const chance = (strength?.guess_chance ?? 0).toLocaleString(locale, {
    style: "percent",
    maximumSignificantDigits: 2,
  });
  const guessing = [
    t("strength.chance", { chance }),
    strength?.too_guessable && t("strength.tooGuessable"),
    node.skippable && !strength?.skippable && t("strength.noSkipping"),
  ]
    .filter(Boolean)
    .join(" ");
  const alreadySaid = node.notices.map(({ code }) => code);
  return (
    <Column gap={2}>
      <Muted>
        {t(count < items.length ? "onlyNew" : "instruction", { count })}{" "}
        {node.origin === "source" && t("recall.body")}{" "}
        {strength && !strength.too_guessable && guessing}
      </Muted>
      {strength?.too_guessable && (
        <Banner tone="warn" role="note">
          {guessing}
        </Banner>
      )}
      <Notices
        notices={strength?.warnings.filter(({ code }) => !alreadySaid.includes(code)) ?? []}
      />
      <DoubtCount count={node.flag_count} />
    </Column>
  );
}

function DoubtCount({ count }: { count: number }) {
  const t = useText();
  if (count === 0) return null;
  return (
    <Row>
      <Badge tone="warn" icon={Flag}>
        {t("doubts", { count })}
      </Badge>
    </Row>
  );
}
