import { BookOpen, Plus, Sparkles } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import {
  Badge,
  Button,
  Column,
  EmptyState,
  FormDialog,
  Muted,
  Row,
  TextArea,
  TextField,
} from "../../design";
import { useDraft } from "../../session/useDraft";
import styles from "../course/course.module.css";
import { moved, put, withLessonMoved, without } from "./changes";
import { type Draft, editorPath, type Lesson, type Module, useSaveModules } from "./draft";
import { GenerateDialog } from "./Generation";
import { PartActions } from "./PartActions";
import { useText } from "./text";
import { useEdit } from "../course/seen";

export function Modules({ draft }: { draft: Draft }) {
  const t = useText();
  const [open, setOpen] = useState<"add" | "generate">();
  const close = () => setOpen(undefined);
  const empty = draft.modules.length === 0;
  const actions = !draft.archived && (
    <Row justify={empty ? "center" : undefined}>
      <Button variant={empty ? "primary" : "secondary"} icon={Plus} onPress={() => setOpen("add")}>
        {t("module.add")}
      </Button>
      <Button variant="quiet" icon={Sparkles} onPress={() => setOpen("generate")}>
        {t("generation.action")}
      </Button>
    </Row>
  );
  return (
    <>
      {draft.modules.map((module) => (
        <ModuleSection key={module.id} draft={draft} module={module} />
      ))}
      {empty ? (
        <EmptyState icon={BookOpen} title={t("empty.title")} action={actions}>
          {t("empty.body")}
        </EmptyState>
      ) : (
        actions
      )}
      {open === "add" && <ModuleDialog draft={draft} onClose={close} />}
      {open === "generate" && <GenerateDialog draft={draft} onClose={close} />}
    </>
  );
}

interface ModuleProps {
  draft: Draft;
  module: Module;
}

function ModuleSection({ draft, module }: ModuleProps) {
  const t = useText();
  const [open, setOpen] = useState<"edit" | "lesson">();
  const close = () => setOpen(undefined);
  const { modules } = draft;
  return (
    <Column gap={2} role="group" aria-label={module.title}>
      <Row justify="between">
        <h2 lang={draft.language}>{module.title}</h2>
        <PartActions
          draft={draft}
          kind="module"
          title={module.title}
          isFirst={module === modules[0]}
          isLast={module === modules.at(-1)}
          moved={(step) => moved(modules, module, step)}
          removed={() => without(modules, module)}
          onEdit={() => setOpen("edit")}
        />
      </Row>
      {module.summary && <Muted lang={draft.language}>{module.summary}</Muted>}
      {module.lessons.length > 0 && (
        <ol className={styles.nodes}>
          {module.lessons.map((lesson) => (
            <LessonRow key={lesson.id} draft={draft} module={module} lesson={lesson} />
          ))}
        </ol>
      )}
      {!draft.archived && (
        <Row>
          <Button variant="quiet" size="sm" icon={Plus} onPress={() => setOpen("lesson")}>
            {t("lesson.add")}
          </Button>
        </Row>
      )}
      {open === "edit" && <ModuleDialog draft={draft} module={module} onClose={close} />}
      {open === "lesson" && <NewLessonDialog draft={draft} module={module} onClose={close} />}
    </Column>
  );
}

function LessonRow({ draft, module, lesson }: ModuleProps & { lesson: Lesson }) {
  const t = useText();
  const navigate = useNavigate();
  const { modules } = draft;
  const place = modules.flatMap(({ lessons }) => lessons).indexOf(lesson) + 1;
  return (
    <li>
      <span className={styles.place}>{place}</span>
      <div className={styles.about}>
        <Link to={editorPath(draft, lesson.id)} lang={draft.language}>
          {lesson.title}
        </Link>
        <Row gap={2}>
          <Muted>
            {lesson.exercises.length
              ? t("lesson.exercises", { count: lesson.exercises.length })
              : t("lesson.readingOnly")}
          </Muted>
          {draft.published_at && draft.changed_ids.includes(lesson.id) && (
            <Badge tone="warn">{t("part.changed")}</Badge>
          )}
        </Row>
      </div>
      <PartActions
        draft={draft}
        kind="lesson"
        title={lesson.title}
        isFirst={lesson === modules[0]?.lessons[0]}
        isLast={lesson === modules.at(-1)?.lessons.at(-1)}
        moved={(step) => withLessonMoved(modules, lesson, step)}
        removed={() => put(modules, { ...module, lessons: without(module.lessons, lesson) })}
        onEdit={() => void navigate(editorPath(draft, lesson.id))}
      />
    </li>
  );
}

function ModuleDialog(props: { draft: Draft; module?: Module; onClose: () => void }) {
  const t = useText();
  const { draft, module } = props;
  const {
    fields: typed,
    change,
    discard,
    seen,
  } = useEdit(
    `module.${module?.id ?? draft.course_id}`,
    {
      title: module?.title ?? "",
      summary: module?.summary ?? "",
    },
    draft.draft_version,
  );
  const done = () => (discard(), props.onClose());
  const save = useSaveModules(draft, done, seen);
  return (
    <FormDialog
      title={module ? t("part.edit", { title: module.title }) : t("module.add")}
      write={save}
      onSubmit={() =>
        save.mutate(
          put(draft.modules, { id: crypto.randomUUID(), lessons: [], ...module, ...typed }),
        )
      }
      onClose={props.onClose}
      onCancel={done}
    >
      <TextField
        label={t("part.title")}
        description={t("module.titleHint")}
        isRequired
        maxLength={200}
        value={typed.title}
        onChange={(title) => change({ title })}
      />
      <TextArea
        label={t("module.summary")}
        maxLength={2000}
        value={typed.summary}
        onChange={(summary) => change({ summary })}
      />
    </FormDialog>
  );
}

function NewLessonDialog({ draft, module, onClose }: ModuleProps & { onClose: () => void }) {
  const t = useText();
  const navigate = useNavigate();
  const [id] = useState(() => crypto.randomUUID());
  const [title, setTitle, discard] = useDraft(`new-lesson.${module.id}`, "");
  const save = useSaveModules(draft, () => (discard(), void navigate(editorPath(draft, id))));
  const lesson = { id, title, markdown: "", source_headings: [], exercises: [] };
  return (
    <FormDialog
      title={t("lesson.add")}
      submitLabel={t("lesson.write")}
      write={save}
      onSubmit={() =>
        save.mutate(put(draft.modules, { ...module, lessons: put(module.lessons, lesson) }))
      }
      onClose={onClose}
      onCancel={() => (discard(), onClose())}
    >
      <TextField
        label={t("part.title")}
        isRequired
        maxLength={200}
        value={title}
        onChange={setTitle}
      />
    </FormDialog>
  );
}
