import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "../../api/client";
import { ErrorBanner, Eyebrow, FormDialog, IconButton, Muted, TextArea } from "../../design";
import { Passage } from "../../lesson";
import { useDraftWrite, useEdit } from "../course/seen";
import { type Fact, type Item, type Material, NODE, type Place } from "./material";
import { QuestionRow } from "./QuestionRow";
import styles from "./review.module.css";
import { useText } from "./text";

interface Props {
  place: Place;
  material: Material;
  fact: Fact;
  lang: string;
  editable: boolean;
  onEdit: (item: Item) => void;
}

/** A fact and the questions that rest on it, beside the manual's words. */
export function FactCard({ fact, ...shared }: Props) {
  const { place, material, lang, editable } = shared;
  const t = useText();
  const [editing, edit] = useState(false);
  const path = { ...place, fact_id: fact.id };
  const drop = useDraftWrite(material.draft_version, (query) =>
    api.DELETE(`${NODE}/facts/{fact_id}`, { params: { path, query } }),
  );
  const { topic } = fact;
  return (
    <article className={styles.fact}>
      <Passage sections={material.sections} fact={fact} lang={lang} manual={material} />
      <div className={styles.asked}>
        <div className={styles.entry}>
          <div>
            <Eyebrow>{t(`kind.${fact.kind}`)}</Eyebrow>
            <h3 lang={lang}>{fact.text}</h3>
          </div>
          {editable && (
            <IconButton
              icon={Pencil}
              size="sm"
              label={t("fact.edit", { topic })}
              onPress={() => edit(true)}
            />
          )}
          {editable && !fact.required && (
            <IconButton
              icon={Trash2}
              size="sm"
              label={t("fact.drop", { topic })}
              onPress={() => drop.mutate()}
            />
          )}
        </div>
        <ErrorBanner error={drop.error} />
        {material.items
          .filter(({ fact_id }) => fact_id === fact.id)
          .map((item) => (
            <QuestionRow key={item.item_id} item={item} {...shared} />
          ))}
      </div>
      {editing && <FactDialog {...{ place, material, fact }} onClose={() => edit(false)} />}
    </article>
  );
}

type DialogProps = Pick<Props, "place" | "material" | "fact"> & { onClose: () => void };

function FactDialog({ place, material, fact, onClose }: DialogProps) {
  const t = useText();
  const { fields, change, discard, seen } = useEdit(
    `fact.${place.node_id}.${fact.id}`,
    fact,
    material.draft_version,
  );
  const finish = () => {
    discard();
    onClose();
  };
  const path = { ...place, fact_id: fact.id };
  const write = useDraftWrite(
    seen,
    (query) => api.PUT(`${NODE}/facts/{fact_id}`, { params: { path, query }, body: fields }),
    finish,
  );
  return (
    <FormDialog
      title={t("fact.title")}
      write={write}
      onSubmit={write.mutate}
      onClose={onClose}
      onCancel={finish}
    >
      <Muted>
        <q>{fact.quote}</q>
      </Muted>
      <TextArea
        label={t("fact.text")}
        isRequired
        maxLength={1000}
        value={fields.text}
        onChange={(text) => change({ text })}
      />
    </FormDialog>
  );
}
