import { BookOpenText, ListChecks, Pencil, Plus, Trash2, Undo2 } from "lucide-react";
import { useState } from "react";
import { api } from "../../api/client";
import { Badge, Button, Column, Confirm, ErrorBanner } from "../../design";
import { MARKER } from "../../lesson/listMarkers";
import { useDraftWrite } from "../course/seen";
import { ActionMenu } from "../parts/ActionMenu";
import { Doubts } from "./Doubts";
import { ItemRow } from "./ItemRow";
import { doubtfulFirst, type Fact, type Item, NODE, type Reviewing } from "./material";
import styles from "./review.module.css";
import { RewordDialog, TestDialog } from "./RuleDialogs";
import { useText } from "./text";
import { useItemPress } from "./usePress";

interface Props extends Reviewing {
  fact: Fact;
  /** Its statements and questions, as they first were. Nothing in a topic that is confirmed. */
  firstShown?: Item[];
  /** It keeps the topic from being approved. */
  lacksStatements: boolean;
  /** It is the passage's only rule. */
  isAlone: boolean;
}

/** A rule, with the statements and questions that rest on it. */
export function Rule({ fact, firstShown, lacksStatements, isAlone, ...shared }: Props) {
  const { place, material, lang, editable, onEdit } = shared;
  const t = useText();
  const [open, setOpen] = useState<"reword" | "test" | "drop">();
  const close = () => setOpen(undefined);
  const path = { ...place, fact_id: fact.id };
  const items = material.items.filter(({ fact_id }) => fact_id === fact.id);
  const teach = useItemPress(shared, items, (query) =>
    api.PUT(`${NODE}/facts/{fact_id}/testing`, {
      params: { path, query },
      body: { tested: false },
    }),
  );
  const drop = useDraftWrite(
    material.draft_version,
    (query) => api.DELETE(`${NODE}/facts/{fact_id}`, { params: { path, query } }),
    close,
  );
  const add = (item_type: Item["item_type"]) => () => onEdit({ item_type, fact_id: fact.id });
  const asked = firstShown !== undefined;
  const rows = inReadingOrder(firstShown ?? [], items);
  return (
    <div className={styles.rule} role="group" aria-label={fact.text}>
      <div className={styles.heading}>
        <Badge tone={fact.required ? "brand" : "neutral"}>
          {t(fact.required ? "rule.tested" : "rule.taught")}
        </Badge>
        {/* Words that are marked in the passage need only be recognised here. */}
        <h3
          lang={lang}
          data-quoted={isQuoted(fact) || undefined}
          data-apart={(fact.required && !isAlone && !fact.quote.includes("\n")) || undefined}
        >
          {fact.text}
        </h3>
        {teach.was && !fact.required && (
          <Button
            size="sm"
            variant="quiet"
            icon={Undo2}
            isPending={teach.isPending}
            onPress={teach.undo}
          >
            {t("rule.undo")}
          </Button>
        )}
        {editable && (
          <ActionMenu
            label={t("rule.more", { text: fact.text })}
            actions={[
              fact.required && {
                label: t("statement.add"),
                icon: Plus,
                onAction: add("true_false"),
              },
              fact.required && { label: t("question.add"), icon: Plus, onAction: add("test") },
              fact.required && {
                label: t("rule.teach"),
                icon: BookOpenText,
                onAction: () => teach.press(),
              },
              asked &&
                !fact.required && {
                  label: t("rule.test"),
                  icon: ListChecks,
                  onAction: () => setOpen("test"),
                },
              { label: t("fact.title"), icon: Pencil, onAction: () => setOpen("reword") },
              !fact.required && {
                label: t("rule.drop"),
                icon: Trash2,
                onAction: () => setOpen("drop"),
              },
            ]}
          />
        )}
      </div>
      <Doubts flags={fact.flags} />
      {lacksStatements && <p className={styles.doubt}>{t("rule.lacksStatements")}</p>}
      <ErrorBanner error={teach.error} />
      <ul className={styles.items}>
        {rows.map(({ first, base }) => (
          <ItemRow key={first.item_id} {...{ first, base }} {...shared} />
        ))}
      </ul>
      {open === "reword" && <RewordDialog {...{ place, material, fact }} onClose={close} />}
      {open === "test" && <TestDialog {...{ place, material, fact }} onClose={close} />}
      <Confirm
        danger
        isOpen={open === "drop"}
        title={t("rule.drop")}
        confirmLabel={t("rule.drop")}
        isPending={drop.isPending}
        error={drop.error}
        onConfirm={() => drop.mutate()}
        onClose={close}
      >
        <Column gap={2}>
          <q lang={lang}>{fact.text}</q>
          <p>{t("rule.dropBody")}</p>
        </Column>
      </Confirm>
    </div>
  );
}

/** Whether it is the manual's own words, but for a list's markers and the heading above them. */
function isQuoted({ text, quote, section }: Fact): boolean {
  const lines = (words: string) =>
    words.split("\n").map((line) => line.trim().replace(/^- /, "").replace(MARKER, ""));
  const own = lines(text).filter((line, at) => at > 0 || !`${section}:`.endsWith(line));
  return own.join(" ") === lines(quote).join(" ");
}

/** Point by point and then the questions, the doubtful first. A point opens with its right side. */
function inReadingOrder(firstShown: Item[], current: Item[]) {
  const groupOf = ({ point, item_id }: Item) => point ?? item_id;
  const isRight = ({ key }: Item) => Number("correct" in key && key.correct === true);
  const sorted = firstShown.toSorted((one, other) => Number(!one.point) - Number(!other.point));
  const groups = [...new Set(sorted.map(groupOf))].map((name) =>
    sorted.filter((it) => groupOf(it) === name).sort((one, other) => isRight(other) - isRight(one)),
  );
  return doubtfulFirst(groups, (group) => group.some(({ flags }) => flags.length > 0)).flatMap(
    (group) => {
      const [whole] = group.flatMap(({ item_id }) =>
        current.filter((it) => it.item_id === item_id),
      );
      return group.map((first) => ({ first, base: whole?.question }));
    },
  );
}
