import { Check, Pencil, Trash2 } from "lucide-react";
import { Fragment, useState } from "react";
import { api } from "../../api/client";
import { Confirm, Eyebrow, IconButton } from "../../design";
import { Picture } from "../../pictures/Picture";
import { aroundBlanks } from "../../questions/answers";
import { useDraftWrite } from "../course/seen";
import { type Item, type Material, NODE, type Place } from "./material";
import styles from "./review.module.css";
import { useText } from "./text";

interface Props {
  place: Place;
  material: Material;
  item: Item;
  lang: string;
  editable: boolean;
  onEdit: (item: Item) => void;
}

export function QuestionRow({ place, material, item, lang, editable, onEdit }: Props) {
  const t = useText();
  const [dropping, setDropping] = useState(false);
  const close = () => setDropping(false);
  const path = { ...place, item_id: item.item_id };
  const drop = useDraftWrite(
    material.draft_version,
    (query) => api.DELETE(`${NODE}/items/{item_id}`, { params: { path, query } }),
    close,
  );
  const { question } = item;
  const isNew = material.kept_item_ids.length > 0 && !material.kept_item_ids.includes(item.item_id);
  return (
    <div className={styles.entry}>
      <div>
        <Eyebrow>
          {t(`use.${item.slot ?? "check"}`)}
          {isNew && ` · ${t("new")}`}
        </Eyebrow>
        {item.picture && <Picture hash={item.picture} />}
        <Keyed item={item} lang={lang} />
      </div>
      {editable && (
        <>
          <IconButton
            icon={Pencil}
            size="sm"
            label={t("question.edit", { question })}
            onPress={() => onEdit(item)}
          />
          <IconButton
            icon={Trash2}
            size="sm"
            label={t("question.drop", { question })}
            onPress={() => setDropping(true)}
          />
        </>
      )}
      <Confirm
        danger
        isOpen={dropping}
        title={t("question.dropTitle")}
        confirmLabel={t("question.dropConfirm")}
        isPending={drop.isPending}
        error={drop.error}
        onConfirm={() => drop.mutate()}
        onClose={close}
      >
        {question}
      </Confirm>
    </div>
  );
}

/** The question with its right answer showing. */
export function Keyed({ item: { question, options, key }, lang }: { item: Item; lang: string }) {
  const t = useText();
  if ("blanks" in key) {
    return (
      <p lang={lang}>
        {aroundBlanks(question).map((text, at) => (
          <Fragment key={at}>
            {text}
            {key.blanks[at] && <strong className={styles.key}>{key.blanks[at].join(" / ")}</strong>}
          </Fragment>
        ))}
      </p>
    );
  }
  return (
    <div lang={lang}>
      <p>{question}</p>
      {"correct_order" in key ? (
        <ol className={styles.order}>
          {key.correct_order.map((step) => (
            <li key={step}>{options[step]}</li>
          ))}
        </ol>
      ) : (
        <ul className={styles.options}>
          {options.map((option, at) => (
            <li key={at} className={at === key.correct ? styles.key : undefined}>
              {at === key.correct && <Check role="img" aria-label={t("question.right")} />}
              {option}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
