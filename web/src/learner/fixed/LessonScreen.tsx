import { useMutation } from "@tanstack/react-query";
import { ArrowRight, Check } from "lucide-react";
import { useState } from "react";
import { useNavigate, useParams } from "react-router";
import { $api, api, bodyOf, refresh, type Schemas } from "../../api/client";
import {
  Button,
  Column,
  ErrorBanner,
  Fold,
  Muted,
  Page,
  PageHeader,
  QueryView,
} from "../../design";
import { Exercise } from "../../exercises";
import { useFormat } from "../../i18n/format";
import { Article } from "../../lesson/Article";
import { WholeSection } from "../../lesson/FromTheManual";
import { ChosenLanguage, LanguagePicker, Untranslated } from "../languages/CourseLanguage";
import { AskTheManual } from "../../tutor/Tutor";
import { useText as useLearnerText } from "../text";
import { Finale } from "./Finale";
import { lessonsOf, linkTo, type Path, usePath } from "./path";
import { useText } from "./text";

type Lesson = Schemas["LessonRead"];

export function LessonScreen() {
  const { courseId = "", lessonId = "" } = useParams();
  return <Reading key={lessonId} courseId={courseId} lessonId={lessonId} />;
}

function Reading({ courseId, lessonId }: { courseId: string; lessonId: string }) {
  const t = useText();
  const shared = useLearnerText();
  const path = usePath(courseId).data;
  const query = $api.useQuery("get", "/api/v1/lessons/{lesson_id}", {
    params: { path: { lesson_id: lessonId } },
  });
  // Whether the course was still open when they came to this lesson. An answer can complete it too.
  const [owed, setOwed] = useState<boolean>();
  if (owed === undefined && path) setOwed(path.enrollment.status !== "completed");
  const [arrived, setArrived] = useState(false);
  const lessons = path ? lessonsOf(path) : [];
  const place = lessons.findIndex(({ id }) => id === lessonId) + 1;
  const back = { to: `/learn/${courseId}`, label: path?.title ?? shared("course") };
  if (path && arrived) {
    return (
      <Page>
        <PageHeader title={path.title} lang={path.language} />
        <Finale path={path} />
      </Page>
    );
  }
  return (
    <Page>
      <PageHeader
        title={query.data?.title ?? lessons[place - 1]?.title ?? t("lesson.title")}
        lang={query.data?.language ?? path?.language}
        actions={path && <LanguagePicker courseId={courseId} languages={path.languages} />}
        back={{ ...back, lang: path?.language }}
        description={place > 0 && t("lesson.place", { place, total: lessons.length })}
      />
      <QueryView query={query}>
        {(lesson) => (
          <ChosenLanguage value={path?.languages.chosen}>
            <Untranslated what="lesson" language={lesson.language} />
            <Article markdown={lesson.markdown} lang={lesson.language} />
            {path && lesson.original_markdown && (
              <Fold title={t("lesson.original")}>
                <Article markdown={lesson.original_markdown} lang={path.languages.original} />
              </Fold>
            )}
            <WholeSection lesson={lesson} />
            {lesson.source_document_id && <AskTheManual />}
            {lesson.exercises.map(({ id }) => (
              <Exercise key={id} exerciseId={id} onSettled={() => void refresh()} />
            ))}
            {path && (
              <Onward
                path={path}
                lesson={lesson}
                owed={!!owed}
                onArrival={() => setArrived(true)}
              />
            )}
          </ChosenLanguage>
        )}
      </QueryView>
    </Page>
  );
}

interface OnwardProps {
  path: Path;
  lesson: Lesson;
  owed: boolean;
  onArrival: () => void;
}

function Onward({ path, lesson, owed, onArrival }: OnwardProps) {
  const t = useText();
  const format = useFormat();
  const navigate = useNavigate();
  const lessons = lessonsOf(path);
  const following = lessons[lessons.findIndex(({ id }) => id === lesson.id) + 1];
  const toAnswer = owed ? lesson.exercises.filter((it) => it.required && it.state === "open") : [];
  const finish = useMutation({
    mutationFn: () => {
      const params = { path: { lesson_id: lesson.id } };
      return bodyOf(api.POST("/api/v1/lessons/{lesson_id}/complete", { params }));
    },
    onSuccess: (done) =>
      done.course_completed ? onArrival() : navigate(linkTo(path, done.next_lesson_id)),
  });
  const fresh = owed && !lesson.completed;
  return (
    <Column gap={2}>
      <ErrorBanner error={finish.error} />
      <Button
        variant="primary"
        size="lg"
        icon={fresh ? Check : ArrowRight}
        isDisabled={toAnswer.length > 0}
        isPending={finish.isPending}
        onPress={() => (owed ? finish.mutate() : void navigate(linkTo(path, following?.id)))}
      >
        {fresh ? t("lesson.finish") : t("lesson.onward")}
      </Button>
      {toAnswer.length > 0 && (
        <Muted>
          {t("lesson.first", {
            titles: format.list(toAnswer.map(({ title }) => format.quoted(title))),
          })}
        </Muted>
      )}
    </Column>
  );
}
