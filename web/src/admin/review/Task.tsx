import { Flag } from "lucide-react";
import { Badge, Banner, Column, Fold, Muted, Row } from "../../design";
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
  const tricks = strength?.warnings.filter(({ code }) => !alreadySaid.includes(code)) ?? [];
  const isRecall = node.origin === "source";
  return (
    <Column gap={1}>
      <Row gap={2}>
        <p>{t(count < items.length ? "onlyNew" : "instruction", { count })}</p>
        <DoubtCount count={node.flag_count} />
      </Row>
      {strength?.too_guessable && (
        <Banner tone="warn" role="note">
          {guessing}
        </Banner>
      )}
      {(strength || isRecall) && (
        <Fold
          title={
            tricks.length ? t("strength.tricks", { count: tricks.length }) : t("strength.title")
          }
        >
          {strength && !strength.too_guessable && <Muted>{guessing}</Muted>}
          <Notices notices={tricks} />
          {isRecall && <Muted>{t("recall.body")}</Muted>}
        </Fold>
      )}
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
