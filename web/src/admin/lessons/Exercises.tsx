import { Plus } from "lucide-react";
import { useRef, useState } from "react";
import { Badge, Button, Column, Dialog, Muted, Row } from "../../design";
import styles from "../course/course.module.css";
import { ExerciseEditor } from "../exercises/ExerciseEditor";
import { useTypeName } from "../exercises/typeNames";
import { AnswersButton } from "../marking/AnswersButton";
import { moved, put, withLesson, without } from "./changes";
import { type Draft, type Exercise, type Lesson, useSaveModules } from "./draft";
import { PartActions } from "./PartActions";
import { useText } from "./text";

export function Exercises({ draft, lesson }: { draft: Draft; lesson: Lesson }) {
  const t = useText();
  const typeName = useTypeName();
  const [editing, edit] = useState<Exercise | "new">();
  const close = () => edit(undefined);
  const typedAt = useRef(0);
  const save = useSaveModules(draft, close, () => typedAt.current);
  const { exercises } = lesson;
  const having = (exercises: Exercise[]) => withLesson(draft.modules, { ...lesson, exercises });
  const existing =
    editing === "new" ? undefined : (exercises.find(({ id }) => id === editing?.id) ?? editing);
  return (
    <Column gap={3}>
      <h2>{t("exercise.heading")}</h2>
      {exercises.length === 0 ? (
        <Muted>{t("exercise.none")}</Muted>
      ) : (
        <ol className={styles.nodes} aria-label={t("exercise.heading")}>
          {exercises.map((exercise, place) => (
            <li key={exercise.id}>
              <span className={styles.place}>{place + 1}</span>
              <div className={styles.about}>
                <strong lang={draft.language}>{exercise.title}</strong>
                <Row gap={2}>
                  <Muted>{typeName(exercise.type)}</Muted>
                  {!exercise.required && <Badge>{t("exercise.optional")}</Badge>}
                  {draft.published_at && draft.changed_ids.includes(exercise.id) && (
                    <Badge tone="warn">{t("part.changed")}</Badge>
                  )}
                </Row>
              </div>
              {draft.published_exercise_ids.includes(exercise.id) && (
                <AnswersButton exerciseId={exercise.id} title={exercise.title} />
              )}
              <PartActions
                draft={draft}
                kind="exercise"
                title={exercise.title}
                isFirst={place === 0}
                isLast={place === exercises.length - 1}
                moved={(step) => having(moved(exercises, exercise, step))}
                removed={() => having(without(exercises, exercise))}
                onEdit={() => edit(exercise)}
              />
            </li>
          ))}
        </ol>
      )}
      {!draft.archived && (
        <Row>
          <Button icon={Plus} onPress={() => edit("new")}>
            {t("exercise.add")}
          </Button>
        </Row>
      )}
      {editing && (
        <Dialog
          isOpen
          wide="full"
          title={existing ? t("part.edit", { title: existing.title }) : t("exercise.add")}
          onClose={close}
        >
          <ExerciseEditor
            draftKey={existing?.id ?? lesson.id}
            language={draft.language}
            exercise={existing}
            version={draft.draft_version}
            onSave={(written, seen) => {
              typedAt.current = seen;
              const id = existing?.id ?? crypto.randomUUID();
              return save.mutateAsync(having(put(exercises, { ...written, id })));
            }}
            onCancel={close}
          />
        </Dialog>
      )}
    </Column>
  );
}
