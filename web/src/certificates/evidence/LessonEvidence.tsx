import type { Schemas } from "../../api/client";
import { Badge, Card, Column, Fold, Muted, Row } from "../../design";
import { useFormat } from "../../i18n/format";
import { useLanguageName } from "../../i18n/languages";
import { Markdown, SourceText } from "../../lesson";
import styles from "./evidence.module.css";
import { useText } from "./text";
import { BothTexts, TakenIn } from "./Translated";
import { Waived } from "./Waived";

const TONES = {
  passed: "success",
  waived: "warn",
  spent: "danger",
  waiting: "neutral",
  open: "neutral",
} as const;

/** One lesson of a fixed course. */
export function LessonEvidence(props: { lesson: Schemas["CertifiedLesson"]; lang: string }) {
  const t = useText();
  const format = useFormat();
  const nameOf = useLanguageName();
  const { lesson, lang } = props;
  const { source, published_at, translation } = lesson;
  return (
    <Card role="group" aria-label={lesson.title}>
      <Column gap={1}>
        <Muted lang={lang}>{lesson.module_title}</Muted>
        <h3 lang={lang}>{lesson.title}</h3>
        {lesson.completed_at && (
          <p>{t("completed", { date: format.dateTime(lesson.completed_at) })}</p>
        )}
        {lesson.waiver && <Waived waiver={lesson.waiver} />}
        {published_at && (
          <Muted>
            {source && `${t("manual", { filename: source.filename, version: source.version })} `}
            {t("published", {
              name: lesson.published_by_name ?? t("erased"),
              date: format.dateTime(published_at),
            })}
          </Muted>
        )}
        {translation && (
          <TakenIn languages={[translation.language]} approved={translation.approved} />
        )}
      </Column>
      {lesson.exercises.map(
        ({ title, required, state, share, waiver, provisional, mark, translated_into }, at) => (
          <Row key={at} justify="between">
            <span lang={lang}>{title}</span>
            <Row gap={2}>
              {translated_into && (
                <Badge>{t("answeredIn", { language: nameOf(translated_into) })}</Badge>
              )}
              {!required && <Badge>{t("optional")}</Badge>}
              <Badge tone={provisional && !mark?.passed ? "warn" : TONES[state]}>
                {t(`exercise.${state}`)}
                {share !== null && ` · ${format.percent(share)}`}
              </Badge>
            </Row>
            {provisional && <Muted>{t(mark ? "provisional.was" : "provisional.still")}</Muted>}
            {mark && (
              <Muted>
                {t(mark.passed ? "marked.passed" : "marked.failed", {
                  name: mark.by_name ?? t("erased"),
                  date: format.dateTime(mark.at),
                })}
                {mark.share !== null && ` · ${format.percent(mark.share)}`}
              </Muted>
            )}
            {waiver && <Waived waiver={waiver} />}
          </Row>
        ),
      )}
      <Fold title={t("lessonText")}>
        {translation ? (
          <BothTexts
            served={{
              lang: translation.language,
              content: <Markdown content={translation.markdown} />,
            }}
            original={{ lang, content: <Markdown content={lesson.markdown} /> }}
          />
        ) : (
          <div lang={lang}>
            <Markdown content={lesson.markdown} />
          </div>
        )}
      </Fold>
      {source && (
        <Fold title={t("sections")}>
          <SourceText sections={source.sections} facts={[]} lang={lang} manual={source} />
          {source.sha256 && (
            <Muted className={styles.hash}>{t("hash", { hash: source.sha256 })}</Muted>
          )}
        </Fold>
      )}
    </Card>
  );
}
