import { ArrowDown, RefreshCw } from "lucide-react";
import { api, bodyOf, type Schemas } from "../../api/client";
import { Button, Column, ErrorBanner, ErrorState, Muted, QueryView, Row } from "../../design";
import {
  Figures,
  LessonOrigin,
  LessonView,
  ManualFacts,
  QuizContext,
  TakenBack,
  useWriting,
  WholeSection,
  Writing,
} from "../../lesson";
import { Explainable } from "../../tutor/Explainable";
import { LessonFeedback } from "../adapting/LessonFeedback";
import { OpeningLine } from "../adapting/OpeningLine";
import { usePrefetch } from "../adapting/usePrefetch";
import { useReadingEvents } from "../adapting/useReadingEvents";
import type { Course, CourseNode } from "../course";
import { Untranslated } from "../languages/CourseLanguage";
import { WithdrawnLessons } from "../withdrawn/WithdrawnLessons";
import { EarlierVersions } from "./EarlierVersions";
import { Onward } from "./Onward";
import { Practice } from "./Practice";
import { ReportLesson } from "./ReportLesson";
import { Spotlight } from "./Spotlight";
import { useText } from "./text";
import { useLessonRequest, useLessonUpdate, useReplacement } from "./useLessonRequest";
import { useStepper } from "./useStepper";

interface Props {
  course: Course;
  node: CourseNode;
}

export function Lesson({
  hidden,
  afterPreTest,
  ...props
}: Props & { hidden: boolean; afterPreTest: boolean }) {
  const t = useText();
  const requested = useLessonRequest(props.node.id);
  return (
    <Spotlight key={requested.data?.request_id} label={t("steps.lesson")} hidden={hidden}>
      {afterPreTest && <Muted>{t("pretest.done")}</Muted>}
      <QueryView query={requested}>
        {(request) => <Requested request={request} {...props} />}
      </QueryView>
    </Spotlight>
  );
}

function Requested({ course, node, request }: Props & { request: Schemas["RenderRequested"] }) {
  const t = useText();
  const update = useLessonUpdate(node.id);
  const { lesson, program, step, takenBack, error, retry } = useWriting(request, () =>
    bodyOf(api.GET("/api/v1/nodes/{node_id}/render", { params: { path: { node_id: node.id } } })),
  );
  const { frame, revealed, more, next } = useStepper(request.request_id, lesson);
  useReadingEvents(frame, node.id, !!lesson);
  useReplacement(node.id, lesson?.render_id);
  usePrefetch(lesson && course.course_id, node.id);

  if (error) return <ErrorState error={error} onRetry={retry} />;
  const lang = lesson?.language ?? request.language ?? course.languages.original;
  const updatable = lesson && lesson.origin !== "source";
  return (
    <Column gap={5} ref={frame}>
      {lesson ? (
        <LessonOrigin lesson={lesson} isTranslated={lang !== course.languages.original} />
      ) : (
        <Writing step={step} started={!!program} />
      )}
      <Untranslated what="lesson" language={lang} />
      {takenBack && <TakenBack />}
      <WithdrawnLessons nodeId={node.id} />
      <OpeningLine />
      {program && (
        <QuizContext
          value={(question) => (
            <>
              <Practice
                key={question.item_id}
                nodeId={node.id}
                question={question}
                lang={lang}
                tried={lesson?.questions.find(({ item_id }) => item_id === question.item_id)}
              />
              {lesson && (
                <Row justify="end">
                  <ReportLesson lesson={lesson} itemId={question.item_id} />
                </Row>
              )}
            </>
          )}
        >
          <Explainable nodeId={node.id} lang={lang} enabled={!!lesson}>
            <LessonView program={program} isStreaming={!lesson} revealed={revealed} lang={lang} />
          </Explainable>
        </QuizContext>
      )}
      {more && (
        <Button variant="primary" size="lg" icon={ArrowDown} onPress={next}>
          {t("lesson.more")}
        </Button>
      )}
      {lesson && !more && (
        <>
          <Figures blocks={lesson.figures} lang={lang} />
          <ManualFacts facts={lesson.facts} lang={course.languages.original} />
          <WholeSection lesson={lesson} />
          <Onward course={course} node={node} />
          <LessonFeedback courseId={course.course_id} lesson={lesson} />
          <ErrorBanner error={update.error} />
          <Row justify="center">
            {updatable && (
              <Button
                variant="quiet"
                size="sm"
                icon={RefreshCw}
                isPending={update.isPending}
                onPress={() => update.mutate()}
              >
                {t("lesson.update")}
              </Button>
            )}
            <EarlierVersions nodeId={node.id} />
            <ReportLesson lesson={lesson} />
          </Row>
        </>
      )}
    </Column>
  );
}
