import { ArrowLeft, Check } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import {
  Banner,
  Button,
  Card,
  ErrorBanner,
  LinkButton,
  Muted,
  Row,
  TextField,
  toast,
} from "../../design";
import { useFormat } from "../../i18n/format";
import { Article } from "../../lesson/Article";
import shared from "../course/course.module.css";
import { withLesson } from "./changes";
import { type Draft, editorPath, type Lesson, useSaveModules } from "./draft";
import { Exercises } from "./Exercises";
import styles from "./lessons.module.css";
import { MarkdownField } from "./MarkdownField";
import { useText } from "./text";
import { useEdit } from "../course/seen";

const PAUSE_MS = 800;
const LONGEST = 50_000;

/** Saves to the draft whenever typing pauses. What could not be saved stays in this tab. */
export function LessonEditor({ draft, lesson }: { draft: Draft; lesson: Lesson }) {
  const t = useText();
  const format = useFormat();
  const saved = { title: lesson.title, markdown: lesson.markdown };
  const {
    fields: typed,
    change,
    discard,
    seen,
  } = useEdit(`lesson.${lesson.id}`, saved, draft.draft_version);
  const title = typed.title.trim() || saved.title;
  const unsaved = title !== saved.title || typed.markdown !== saved.markdown;
  const save = useSaveModules(draft, undefined, seen);
  const edited = withLesson(draft.modules, { ...lesson, title, markdown: typed.markdown });
  const send = () => save.mutate(edited);
  const tooLong = typed.markdown.length > LONGEST;
  const due = unsaved && !tooLong && !save.isPending && !save.isError;
  const autosave = useEffectEvent(send);
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(autosave, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [due, typed.title, typed.markdown]);
  // Kept past its saving, the typed text would be saved over a later change by someone else.
  const settled = !save.isPending && !unsaved && typed.title === saved.title;
  const forget = useEffectEvent(discard);
  useEffect(() => {
    if (settled) forget();
  }, [settled]);
  const leave = useEffectEvent(() => {
    if (!unsaved) return discard();
    const warn = () => toast(t("lesson.leftUnsaved", { title }), "danger");
    if (due) save.mutateAsync(edited).then(discard, warn);
    else if (!save.isPending || JSON.stringify(save.variables) !== JSON.stringify(edited)) warn();
  });
  useEffect(() => () => leave(), []);
  return (
    <>
      <Row justify="between">
        <LinkButton to={editorPath(draft)} variant="quiet" size="sm" icon={ArrowLeft}>
          {t("lesson.all")}
        </LinkButton>
        {save.isError ? (
          <Row gap={2}>
            <Button size="sm" onPress={() => (discard(), save.reset())}>
              {t("lesson.dropMine")}
            </Button>
            <Button size="sm" variant="primary" onPress={send}>
              {t("lesson.saveMine")}
            </Button>
          </Row>
        ) : (
          !tooLong && (
            <Muted role="status" className={styles.saved}>
              {!unsaved && <Check />}
              {t(unsaved ? "lesson.saving" : "lesson.saved")}
            </Muted>
          )
        )}
      </Row>
      <ErrorBanner error={save.error} />
      {tooLong && (
        <Banner tone="danger">{t("lesson.tooLong", { most: format.number(LONGEST) })}</Banner>
      )}
      <TextField
        label={t("lesson.title")}
        maxLength={200}
        isDisabled={draft.archived}
        value={typed.title}
        onChange={(title) => change({ title })}
      />
      <div className={shared.halves}>
        <MarkdownField
          lang={draft.language}
          isDisabled={draft.archived}
          value={typed.markdown}
          onChange={(markdown) => change({ markdown })}
        />
        <Card role="region" aria-label={t("lesson.preview")} className={styles.preview}>
          <Muted>{t("lesson.preview")}</Muted>
          <Article markdown={typed.markdown} lang={draft.language} />
        </Card>
      </div>
      <Exercises draft={draft} lesson={lesson} />
    </>
  );
}
