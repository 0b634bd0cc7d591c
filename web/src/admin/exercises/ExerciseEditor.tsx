import { useRef } from "react";
import { flushSync } from "react-dom";
import { Button, Column, Muted, Row } from "../../design";
import type { Language } from "../../i18n";
import { draftOf, type EditedExercise, NEW_DRAFT } from "./draft";
import styles from "./editor.module.css";
import { ExerciseForm } from "./ExerciseForm";
import type { TypeName } from "./form";
import { useText } from "./text";
import { TypePicker } from "./TypePicker";
import { useEdit } from "../course/seen";

interface Props {
  /** Names the draft, which outlives a reload until it is saved or cancelled. */
  draftKey: string;
  /** The course's. */
  language: Language;
  /** Without one, the author starts by choosing a type. */
  exercise?: EditedExercise;
  /** Of the course's draft, as `exercise` was read. */
  version: number;
  /** Gets only what the server has just checked. A rejection is shown at the form. */
  onSave: (exercise: EditedExercise, seen: number) => unknown;
  onCancel: () => void;
}

export function ExerciseEditor({ draftKey, language, exercise, version, onSave, onCancel }: Props) {
  const t = useText();
  const heading = useRef<HTMLHeadingElement>(null);
  const {
    fields: draft,
    change: setDraft,
    discard,
    seen,
  } = useEdit(`exercise.${draftKey}`, exercise ? draftOf(exercise) : NEW_DRAFT, version);
  const { type } = draft;
  const pick = (picked: TypeName | null) => {
    flushSync(() => setDraft({ ...draft, type: picked }));
    heading.current?.focus();
  };
  const cancel = () => {
    discard();
    onCancel();
  };
  const save = async (edited: EditedExercise) => {
    await onSave(edited, seen);
    discard();
  };
  return (
    <Column className={styles.frame}>
      <Row justify="between">
        <div>
          <h3 ref={heading} tabIndex={-1}>
            {type ? t(`types.${type}.name`) : t("pickType")}
          </h3>
          {type && <Muted>{t(`types.${type}.about`)}</Muted>}
        </div>
        {type && !exercise && (
          <Button size="sm" onPress={() => pick(null)}>
            {t("changeType")}
          </Button>
        )}
        {!type && (
          <Button size="sm" onPress={cancel}>
            {t("cancel")}
          </Button>
        )}
      </Row>
      {type ? (
        <ExerciseForm
          type={type}
          language={language}
          value={draft}
          onChange={setDraft}
          onSave={save}
          onCancel={cancel}
        />
      ) : (
        <TypePicker onPick={pick} />
      )}
    </Column>
  );
}
