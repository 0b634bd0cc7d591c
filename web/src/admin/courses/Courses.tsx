import { Archive, Flag, LibraryBig } from "lucide-react";
import { useSearchParams } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Badge,
  BY_CURSOR,
  CardLink,
  EmptyState,
  Grid,
  Muted,
  Page,
  Paged,
  Row,
} from "../../design";
import { useLanguageName } from "../../i18n/languages";
import { useMe } from "../../session";
import { TimeZoneNudge } from "../settings/TimeZoneNudge";
import { CourseStatus } from "./CourseStatus";
import { LibraryHeader } from "./LibraryHeader";
import { useText } from "./text";

export function Courses() {
  const t = useText();
  const isAdmin = useMe().role === "admin";
  const archived = useSearchParams()[0].has("archived");
  const params = { query: { archived, granted: true } };
  const courses = $api.useInfiniteQuery("get", "/api/v1/courses", { params }, BY_CURSOR);
  const empty = archived ? "noneArchived" : "empty";
  return (
    <Page width="wide">
      <LibraryHeader tab={archived ? "archived" : "current"} />
      {isAdmin && <TimeZoneNudge />}
      <Paged query={courses}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState icon={archived ? Archive : LibraryBig} title={t(`${empty}.title`)}>
              {t(`${empty}.body`)}
            </EmptyState>
          ) : (
            <Grid>
              {items.map((course) => (
                <CardLink key={course.id} to={`/admin/courses/${course.id}`}>
                  <Row gap={2}>
                    <CourseStatus course={course} />
                    {course.open_reports > 0 && (
                      <Badge tone="warn" icon={Flag}>
                        {t("reports", { count: course.open_reports })}
                      </Badge>
                    )}
                  </Row>
                  <h2>{course.title}</h2>
                  <Size course={course} />
                </CardLink>
              ))}
            </Grid>
          )
        }
      </Paged>
    </Page>
  );
}

function Size({ course }: { course: Schemas["CourseRead"] }) {
  const t = useText();
  const nameOf = useLanguageName();
  const { lesson_count: lessons, node_count: topics, estimated_minutes: minutes } = course;
  const parts =
    lessons > 0 && course.delivery_mode === "static"
      ? [t("lessons", { count: lessons })]
      : [topics && t("topics", { count: topics }), minutes && t("minutes", { minutes })];
  return <Muted>{[...parts, nameOf(course.language)].filter(Boolean).join(" · ")}</Muted>;
}
