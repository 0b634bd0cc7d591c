import { api } from "../../api/client";
import { FormDialog, Muted, TextArea } from "../../design";
import { useDraftWrite, useEdit } from "../course/seen";
import { type Fact, NODE, type Reviewing } from "./material";
import { useText } from "./text";

type Props = Pick<Reviewing, "place" | "material"> & { fact: Fact; onClose: () => void };

export function RewordDialog({ place, material, fact, onClose }: Props) {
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
        value={fields.text}
        onChange={(text) => change({ text })}
      />
    </FormDialog>
  );
}

/** A taught rule becomes a tested one by getting its first two statements. */
export function TestDialog({ place, material, fact, onClose }: Props) {
  const t = useText();
  const { fields, change, discard, seen } = useEdit(
    `testing.${place.node_id}.${fact.id}`,
    { right: fact.text, wrong: fact.text },
    material.draft_version,
  );
  const finish = () => {
    discard();
    onClose();
  };
  const path = { ...place, fact_id: fact.id };
  const body = { tested: true, ...fields };
  const write = useDraftWrite(
    seen,
    (query) => api.PUT(`${NODE}/facts/{fact_id}/testing`, { params: { path, query }, body }),
    finish,
  );
  return (
    <FormDialog
      title={t("rule.test")}
      canSubmit={fields.right.trim() !== fields.wrong.trim()}
      write={write}
      onSubmit={write.mutate}
      onClose={onClose}
      onCancel={finish}
    >
      <Muted>
        <q>{fact.quote}</q>
      </Muted>
      {(["right", "wrong"] as const).map((side) => (
        <TextArea
          key={side}
          label={t(`rule.${side}`)}
          description={side === "wrong" ? t("rule.wrongHint") : undefined}
          isRequired
          maxLength={1000}
          value={fields[side]}
          onChange={(text) => change({ [side]: text })}
        />
      ))}
    </FormDialog>
  );
}
