import { Check, Pencil, Trash2, Undo2, X } from "lucide-react";
import { Button as AriaButton } from "react-aria-components";
import { api } from "../../api/client";
import { ErrorBanner, Eyebrow, IconButton } from "../../design";
import { Picture } from "../../pictures/Picture";
import { difference } from "./difference";
import { Doubts } from "./Doubts";
import { Keyed } from "./Keyed";
import { type Item, NODE, type Reviewing } from "./material";
import styles from "./review.module.css";
import { useText } from "./text";
import { useItemPress } from "./usePress";

interface Props extends Reviewing {
  /** As it first was. It may have been changed or removed since. */
  first: Item;
  /** A statement that stands whole above this one, so that only what differs need be shown. */
  base?: string;
}

/** A statement or a question, whose key is changed, or which is removed, in one press. */
export function ItemRow({ first, base, ...shared }: Props) {
  const { place, material, lang, editable, onEdit } = shared;
  const t = useText();
  const { item_id } = first;
  const current = material.items.find((it) => it.item_id === item_id);
  const { press, was, undo, error, isPending } = useItemPress(
    shared,
    [current ?? first],
    (query, to: "drop" | Item) => {
      const params = { path: { ...place, item_id }, query };
      return to === "drop"
        ? api.DELETE(`${NODE}/items/{item_id}`, { params })
        : api.PUT(`${NODE}/items/{item_id}`, { params, body: to });
    },
  );
  const item = current ?? was?.[0];
  if (!item) return <ErrorBanner error={error} />;
  const { question, key } = item;
  const rekey = (correct: number | boolean) => press({ ...item, key: { correct } });
  const isRight = "correct" in key && key.correct === true;
  const side = t(isRight ? "statement.right" : "statement.wrong");
  const isNew = material.kept_item_ids.length > 0 && !material.kept_item_ids.includes(item_id);
  const changeable = editable && current !== undefined;
  return (
    <li className={styles.item} data-doubtful={!!current?.flags.length || undefined}>
      {item.point && current && (
        <AriaButton
          className={styles.flip}
          data-tone={isRight ? "success" : "danger"}
          aria-label={t(isRight ? "statement.toWrong" : "statement.toRight", { question })}
          isDisabled={!editable}
          aria-disabled={isPending || undefined}
          onPress={() => rekey(!isRight)}
        >
          {isRight ? <Check /> : <X />}
          <span>{side}</span>
        </AriaButton>
      )}
      {editable && (
        <span className={styles.actions}>
          {was && current && (
            <IconButton
              icon={Undo2}
              size="sm"
              isPending={isPending}
              label={t("undo", { question })}
              onPress={undo}
            />
          )}
          {current && (
            <IconButton
              icon={Pencil}
              size="sm"
              label={t("question.edit", { question })}
              onPress={() => onEdit(item)}
            />
          )}
          {/* One button for both, so that the focus stays where it was. */}
          <IconButton
            icon={current ? Trash2 : Undo2}
            aria-disabled={isPending || undefined}
            size="sm"
            label={t(current ? "question.drop" : "undo", { question })}
            onPress={current ? () => press("drop") : undo}
          />
        </span>
      )}
      <div className={styles.words}>
        {!current ? (
          <p className={styles.gone}>
            {t("removed")} <s lang={lang}>{question}</s>
          </p>
        ) : item.point ? (
          <p>
            {isNew && <strong>{t("new")} · </strong>}
            <Statement text={question} base={base} lang={lang} />
            {item.quote.includes(question) && (
              <small className={styles.verbatim}> · {t("statement.verbatim")}</small>
            )}
          </p>
        ) : (
          <>
            <Eyebrow>
              {t(`use.${item.slot ?? "check"}`)}
              {isNew && ` · ${t("new")}`}
            </Eyebrow>
            {item.picture && <Picture hash={item.picture} />}
            <Keyed item={item} lang={lang} onRekey={changeable && !isPending ? rekey : undefined} />
          </>
        )}
        <Doubts flags={current?.flags} />
        <ErrorBanner error={error} />
      </div>
    </li>
  );
}

function Statement({ text, base, lang }: { text: string; base?: string; lang: string }) {
  const spot = base && difference(base, text);
  if (!spot) return <span lang={lang}>{text}</span>;
  return (
    <span lang={lang} title={text}>
      {spot.before} {spot.removed && <del>{spot.removed}</del>}{" "}
      {spot.added && <ins>{spot.added}</ins>} {spot.after}
    </span>
  );
}
