import { Trophy } from "lucide-react";
import { CourseCertificate } from "../CourseCertificate";
import { Badge, Banner, Column, Muted, Page, PageHeader, QueryView } from "../../design";
import { useFormat } from "../../i18n/format";
import { AskTheManual } from "../../tutor/Tutor";
import { AskedAgain } from "../AskedAgain";
import { AwaitedObservation } from "../AwaitedObservation";
import { EnrollmentBadge } from "../EnrollmentBadge";
import { LanguagePicker } from "../languages/CourseLanguage";
import { Stop, Stops } from "../Stops";
import { useText as useLearnerText } from "../text";
import { HeldUp } from "./HeldUp";
import { LessonsProgress } from "./LessonsProgress";
import { isDone, lessonsOf, linkTo, nextLesson, type Path, type PathLesson, usePath } from "./path";
import { useText } from "./text";

export function LessonsPath({ courseId }: { courseId: string }) {
  const t = useText();
  const shared = useLearnerText();
  const format = useFormat();
  const query = usePath(courseId);
  const { title, language, enrollment } = query.data ?? {};
  return (
    <Page>
      <PageHeader
        title={title ?? shared("course")}
        lang={language}
        back={{ to: "/", label: shared("home.title") }}
        actions={enrollment && <EnrollmentBadge enrollment={enrollment} />}
      />
      <QueryView query={query}>
        {(path) => (
          <>
            {path.enrollment.status === "completed" && (
              <Banner tone="success" icon={Trophy} title={shared("path.completed")}>
                {path.enrollment.score !== null &&
                  `${t("score", { score: format.percent(path.enrollment.score) })} `}
                {t("path.stays")}
              </Banner>
            )}
            <AskedAgain enrollment={path.enrollment} />
            <AwaitedObservation enrollment={path.enrollment} />
            <CourseCertificate courseId={courseId} />
            <LanguagePicker courseId={courseId} languages={path.languages} />
            <LessonsProgress path={path} />
            <HeldUp path={path} />
            {path.modules.map((module) => (
              <Column key={module.id} gap={3}>
                <Column gap={1} lang={path.language}>
                  <h2>{module.title}</h2>
                  {module.summary && <Muted>{module.summary}</Muted>}
                </Column>
                <Stops>
                  {module.lessons.map((lesson) => (
                    <Lesson key={lesson.id} path={path} lesson={lesson} />
                  ))}
                </Stops>
              </Column>
            ))}
            <AskTheManual />
          </>
        )}
      </QueryView>
    </Page>
  );
}

function Lesson({ path, lesson }: { path: Path; lesson: PathLesson }) {
  const t = useText();
  const shared = useLearnerText();
  const lessons = lessonsOf(path);
  const done = isDone(path, lesson);
  const before = lessons.find(({ id }) => id === lesson.locked_by);
  const held = lesson.completed && path.missing.find(({ lesson_id }) => lesson_id === lesson.id);
  return (
    <Stop
      as="h3"
      number={lessons.indexOf(lesson) + 1}
      title={lesson.title}
      lang={path.language}
      to={linkTo(path, lesson.id)}
      done={done}
      isNext={nextLesson(path) === lesson}
      lockedBy={before && t("path.lockedBy", { title: before.title })}
      badges={
        <>
          {done && <Badge tone="success">{t("path.done")}</Badge>}
          {held && (
            <Badge tone="warn">
              {t(
                `held.${held.state === "waiting" || held.state === "spent" ? held.state : "open"}`,
              )}
            </Badge>
          )}
        </>
      }
      facts={[
        shared("path.minutes", { count: lesson.estimated_minutes }),
        lesson.exercises.length > 0 && t("path.exercises", { count: lesson.exercises.length }),
      ]}
    />
  );
}
