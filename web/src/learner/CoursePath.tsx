import { RotateCcw, Trophy } from "lucide-react";
import { useParams } from "react-router";
import { CourseCertificate } from "./CourseCertificate";
import { Badge, Banner, Muted, Page, PageHeader, QueryView } from "../design";
import { useFormat } from "../i18n/format";
import { usePrefetch } from "./adapting/usePrefetch";
import { WhatChanged } from "./changes/WhatChanged";
import {
  type Course,
  type CourseNode,
  completedByLessons,
  isNeeded,
  nextNode,
  pathOf,
  useCourse,
  useMyEnrollments,
} from "./course";
import { CourseProgress } from "./CourseProgress";
import { AskedAgain } from "./AskedAgain";
import { AwaitedObservation } from "./AwaitedObservation";
import { EnrollmentBadge } from "./EnrollmentBadge";
import { LessonsPath } from "./fixed/LessonsPath";
import { LanguagePicker } from "./languages/CourseLanguage";
import { Stop, Stops } from "./Stops";
import { useText } from "./text";

export function CoursePath() {
  const { courseId = "" } = useParams();
  const enrollments = useMyEnrollments();
  if (!enrollments.data) {
    return (
      <Page>
        <QueryView query={enrollments}>{() => null}</QueryView>
      </Page>
    );
  }
  const enrollment = enrollments.data.items.find(({ course_id }) => course_id === courseId);
  const Path = enrollment?.delivery_mode === "static" ? LessonsPath : TopicsPath;
  return <Path courseId={courseId} />;
}

function TopicsPath({ courseId }: { courseId: string }) {
  const t = useText();
  const query = useCourse(courseId);
  usePrefetch(query.data?.course_id);
  return (
    <Page>
      <PageHeader
        title={query.data?.title ?? t("course")}
        lang={query.data?.language}
        back={{ to: "/", label: t("home.title") }}
        actions={query.data && <EnrollmentBadge enrollment={query.data.enrollment} />}
      />
      <QueryView query={query}>
        {(course) => (
          <>
            {course.enrollment.status === "completed" && (
              <Banner tone="success" icon={Trophy} title={t("path.completed")}>
                {completedByLessons(course)
                  ? t(course.enrollment.record_id ? "path.byRecord" : "path.byLessons")
                  : t(nextNode(course) ? "path.optionalLeft" : "path.allDone")}
              </Banner>
            )}
            <AskedAgain enrollment={course.enrollment} />
            <AwaitedObservation enrollment={course.enrollment} />
            <CourseCertificate courseId={course.course_id} />
            <LanguagePicker courseId={courseId} languages={course.languages} />
            <CourseProgress course={course} />
            <Stops>
              {course.nodes.map((node) => (
                <Topic key={node.id} course={course} node={node} />
              ))}
            </Stops>
          </>
        )}
      </QueryView>
    </Page>
  );
}

function Topic({ course, node }: { course: Course; node: CourseNode }) {
  const t = useText();
  const format = useFormat();
  const mastered = node.state === "mastered";
  const before = course.nodes.filter(({ id }) => node.locked_by.includes(id));
  const titles = format.list(before.map(({ title }) => format.quoted(title)));
  return (
    <Stop
      as="h2"
      number={node.position}
      title={node.title}
      lang={node.language}
      to={pathOf(course, node) + (mastered ? "?step=lesson" : "")}
      done={mastered}
      isNext={course.enrollment.status !== "completed" && nextNode(course)?.id === node.id}
      lockedBy={node.locked ? t("path.lockedBy", { titles }) : undefined}
      badges={
        <>
          {node.route && <Badge tone="success">{t(`path.route.${node.route}`)}</Badge>}
          {node.needs_practice && (
            <Badge tone="warn" icon={RotateCcw}>
              {node.reopens_at
                ? t("path.reopens", { date: format.date(node.reopens_at) })
                : t("path.practice")}
            </Badge>
          )}
        </>
      }
      facts={[
        !mastered && node.proof === "confirm" && t("path.toConfirm"),
        !!node.estimated_minutes && t("path.minutes", { count: node.estimated_minutes }),
        !isNeeded(course, node) && t(node.for_other_jobs ? "path.otherJobs" : "path.optional"),
      ]}
    >
      {!mastered && <Muted lang={node.language}>{node.summary}</Muted>}
      <WhatChanged brief course={course} node={node} />
    </Stop>
  );
}
