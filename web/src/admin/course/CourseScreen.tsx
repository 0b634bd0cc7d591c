import { useParams } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { Badge, ErrorDetails, FieldLanguage, Page, PageHeader, QueryView } from "../../design";
import { usePower } from "../../session";
import { Checklists } from "../observing/Checklists";
import { CourseStatus } from "../courses/CourseStatus";
import { useGeneration } from "../lessons/Generation";
import { Insight } from "../insight/Insight";
import { Languages } from "../languages/Languages";
import { Lessons } from "../lessons/Lessons";
import { Manual } from "../manual/Manual";
import { LinkTabs } from "../parts/LinkTabs";
import { Enrollments } from "../people/Enrollments";
import { RecordedTraining } from "../records/RecordedTraining";
import { Review } from "../review/Review";
import { Rules } from "../rules/Rules";
import { ChangedMeanwhile } from "./ChangedMeanwhile";
import { CourseActions } from "./CourseActions";
import { Grants } from "./Grants";
import { History } from "./History";
import { Outline } from "./Outline";
import { Proposing } from "./Proposal";
import { Publish } from "./Publish";
import { beingProposed, paramsOf, type Schema, tabPath, useSchema, wasPublished } from "./schema";
import { useText } from "./text";

const TABS = {
  lessons: Lessons,
  topics: Outline,
  review: Review,
  rules: Rules,
  publish: Publish,
  learners: ({ schema }: { schema: Schema }) => <Enrollments courseId={schema.course_id} />,
  records: ({ schema }: { schema: Schema }) => <RecordedTraining courseId={schema.course_id} />,
  manual: Manual,
  insight: Insight,
  languages: ({ schema }: { schema: Schema }) => <Languages courseId={schema.course_id} />,
  checklists: ({ schema }: { schema: Schema }) => <Checklists courseId={schema.course_id} />,
  authors: Grants,
  history: History,
};
const NAMES = Object.keys(TABS) as (keyof typeof TABS)[];
const ADAPTIVE_ONLY = ["topics", "review", "rules", "publish", "manual"];
const ABOUT_PEOPLE = ["learners", "records", "authors"];
const SELDOM_USED = ["languages", "checklists", "authors", "history"];
const TABS_OF: Record<ReturnType<typeof usePower>, string[]> = {
  admin: NAMES,
  author: ["lessons", ...ADAPTIVE_ONLY, "checklists", "languages", "insight"],
  reviewer: ["review", "rules", "languages", "insight"],
};

export function CourseScreen() {
  const { courseId = "" } = useParams();
  const schema = useSchema(courseId);
  const course = $api.useQuery("get", "/api/v1/courses/{course_id}", {
    params: paramsOf({ course_id: courseId }),
  });
  const generation = useGeneration(courseId);
  return (
    <Page width="wide">
      <QueryView query={schema}>
        {(schema) => (
          <QueryView query={course}>
            {(course) => (
              <QueryView query={generation}>
                {(generation) => <Course {...{ schema, course }} generated={generation !== null} />}
              </QueryView>
            )}
          </QueryView>
        )}
      </QueryView>
    </Page>
  );
}

interface Props {
  schema: Schema;
  course: Schemas["CourseRead"];
  generated: boolean;
}

function Course({ schema, course, generated }: Props) {
  const t = useText();
  const { tab } = useParams();
  const power = usePower(schema.course_id);
  const hasTopics = schema.nodes.length > 0 || wasPublished(schema) || schema.proposal !== null;
  const hasLessons =
    generated ||
    course.lesson_count > 0 ||
    course.static_published_at !== null ||
    (!hasTopics && course.source_document_id === null && !course.recorded_only);
  const isLive = wasPublished(schema);
  const adaptive = hasTopics || !(hasLessons || course.recorded_only);
  const offered = {
    lessons: hasLessons,
    topics: adaptive,
    review: adaptive,
    rules: adaptive,
    publish: adaptive,
    checklists: hasTopics || hasLessons,
    languages: hasTopics || hasLessons,
    learners: true,
    records: course.recorded_only,
    manual: isLive || (!!course.static_published_at && !!course.source_document_id),
    insight: isLive || course.static_published_at !== null,
    authors: true,
    history: true,
  };
  const names = NAMES.filter((name) => offered[name] && TABS_OF[power].includes(name));
  const toReview = schema.nodes.filter((node) => node.preparation === "ready" && !node.reviewed_at);
  const opening = hasLessons && course.delivery_mode === "static" ? "lessons" : "topics";
  const current =
    names.find((name) => name === tab) ??
    (names.includes(opening) ? opening : undefined) ??
    names.find((name) => name !== "learners") ??
    "review";
  const Tab = TABS[current];
  return (
    <>
      <PageHeader
        title={schema.title}
        lang={schema.language}
        back={{ to: "/admin/courses", label: t("back") }}
        actions={
          <>
            {isLive && !course.open && !course.archived ? (
              <Badge tone="warn">{t("unvalidate.status")}</Badge>
            ) : (
              <CourseStatus course={course} />
            )}
            {isLive && schema.unpublished_changes && (
              <Badge tone="warn">{t("changes.badge")}</Badge>
            )}
            {power !== "reviewer" && (
              <CourseActions schema={schema} course={course} isAdmin={power === "admin"} />
            )}
          </>
        }
      />
      <LinkTabs
        label={t("tabs.label")}
        tabs={names.map((name) => ({
          to: tabPath(schema, name),
          label: t(name === "publish" && hasLessons ? "tabs.goAdaptive" : `tabs.${name}`),
          isCurrent: name === current,
          waiting: name === "review" ? toReview.length : 0,
          isSeldomUsed: SELDOM_USED.includes(name),
        }))}
      />
      {beingProposed(schema) && ADAPTIVE_ONLY.includes(current) ? (
        <Proposing schema={schema} />
      ) : (
        <ErrorDetails value={(error) => <ChangedMeanwhile error={error} />}>
          <FieldLanguage value={ABOUT_PEOPLE.includes(current) ? undefined : schema.language}>
            <Tab schema={schema} />
          </FieldLanguage>
        </ErrorDetails>
      )}
    </>
  );
}
