import { ArrowRight, BadgeCheck, FastForward, Trophy } from "lucide-react";
import { CourseCertificate } from "../CourseCertificate";
import { Card, LinkButton, QueryView, Row } from "../../design";
import { type Course, type CourseNode, nextNode, pathOf } from "../course";
import { CourseProgress } from "../CourseProgress";
import styles from "./node.module.css";
import { Rules } from "./Rules";
import { Spotlight } from "./Spotlight";
import { useText } from "./text";
import { useProbe } from "./useProbe";

interface Props {
  course: Course;
  node: CourseNode;
  /** This node has just completed the course. */
  complete: boolean;
}

export function Arrival({ course, node, complete }: Props) {
  const t = useText();
  const route = node.route ?? "check";
  const title = t(complete ? "arrival.course" : `arrival.${route}.title`);
  const Icon = complete ? Trophy : route === "probe" ? FastForward : BadgeCheck;
  const next = complete ? undefined : nextNode(course);
  return (
    <Spotlight label={title}>
      <Card className={styles.arrival}>
        <span className={styles.medal} data-gold={complete}>
          <Icon />
        </span>
        <h2>{title}</h2>
        <p>
          {t(`arrival.${route}.body`)} {complete && t("arrival.recorded")}
        </p>
        {(route === "probe" || route === "check") && (
          <UnreadRules nodeId={node.id} lang={course.languages.original} />
        )}
        <CourseProgress course={course} />
        {complete && <CourseCertificate courseId={course.course_id} justEarned />}
        <LinkButton
          to={pathOf(course, next)}
          variant={complete ? "secondary" : "primary"}
          size="lg"
          icon={ArrowRight}
        >
          {next ? t("arrival.next", { title: next.title }) : t("toCourse")}
        </LinkButton>
        <Row justify="center">
          <LinkButton to="?step=lesson" variant="quiet" size="sm">
            {t("arrival.read")}
          </LinkButton>
        </Row>
      </Card>
    </Spotlight>
  );
}

/** For someone who never opened the lesson: a certificate says that every rule was shown. */
function UnreadRules({ nodeId, lang }: { nodeId: string; lang: string }) {
  const t = useText();
  return (
    <QueryView query={useProbe(["skipped", nodeId], nodeId)}>
      {({ rules }) =>
        rules.length > 0 && (
          <>
            <h3>{t("arrival.rules")}</h3>
            <Rules rules={rules} lang={lang} />
          </>
        )
      }
    </QueryView>
  );
}
