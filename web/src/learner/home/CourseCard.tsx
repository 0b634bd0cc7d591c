import { RefreshCw } from "lucide-react";
import { Link } from "react-router";
import { AskedAgain } from "../AskedAgain";
import { AwaitedObservation } from "../AwaitedObservation";
import { CertificateNews } from "../CertificateNews";
import { Card, Eyebrow, LinkButton, Muted, QueryView, Row, Skeleton } from "../../design";
import { useFormat } from "../../i18n/format";
import { nextNode, pathOf, useCourse } from "../course";
import { CourseProgress } from "../CourseProgress";
import { EnrollmentBadge } from "../EnrollmentBadge";
import { HeldUp } from "../fixed/HeldUp";
import { LessonsProgress } from "../fixed/LessonsProgress";
import { linkTo, nextLesson, usePath } from "../fixed/path";
import { Reminder } from "../reminders/Reminder";
import { useText } from "../text";
import styles from "./home.module.css";
import { type CardProps, UpNext } from "./UpNext";

/** A course with something left to do: its next topic or lesson, or its renewal. */
export function CourseCard(props: CardProps) {
  const t = useText();
  const { enrollment, certificate, place } = props;
  const { course_id, course_title, course_open, course_language, delivery_mode } = enrollment;
  const { record_id, recorded_only } = enrollment;
  const Unfinished = delivery_mode === "static" ? Lessons : Topics;
  const Next = enrollment.status === "completed" ? Renewal : Unfinished;
  return (
    <Card role="group" aria-label={course_title}>
      <Reminder enrollmentId={enrollment.id} />
      {place && <Eyebrow>{t("home.step", place)}</Eyebrow>}
      <Row gap={2} justify="between">
        <h2 className={styles.title} lang={course_language}>
          {course_open ? <Link to={`/learn/${course_id}`}>{course_title}</Link> : course_title}
        </h2>
        <EnrollmentBadge enrollment={enrollment} />
      </Row>
      {certificate && !record_id && <CertificateNews certificate={certificate} />}
      {record_id && <RecordsEnd standing={enrollment.standing} />}
      <AskedAgain enrollment={enrollment} />
      <AwaitedObservation enrollment={enrollment} />
      {course_open ? (
        <Next {...props} />
      ) : (
        <Muted>{t(recorded_only || record_id ? "home.elsewhere" : "codes.course_updating")}</Muted>
      )}
    </Card>
  );
}

function RecordsEnd({ standing }: Pick<CardProps["enrollment"], "standing">) {
  const t = useText();
  const format = useFormat();
  if (!standing?.date || (standing.status !== "valid" && standing.status !== "expired"))
    return null;
  return <p>{t(`home.record.${standing.status}`, { date: format.date(standing.date) })}</p>;
}

function Topics(props: CardProps) {
  const t = useText();
  const { course_id, round_reason, standing } = props.enrollment;
  const changed = round_reason === "retraining" || round_reason === "new_node";
  const retraining = changed && !props.certificate?.renewing && standing?.owed !== "revoked";
  return (
    <QueryView query={useCourse(course_id)} skeleton={<Skeleton lines={2} />}>
      {(course) => {
        const next = nextNode(course);
        return (
          <>
            {retraining && <Muted>{t("home.changed")}</Muted>}
            <CourseProgress course={course} />
            {next && (
              <UpNext {...props} next={next} lang={next.language} to={pathOf(course, next)} />
            )}
          </>
        );
      }}
    </QueryView>
  );
}

function Lessons(props: CardProps) {
  return (
    <QueryView query={usePath(props.enrollment.course_id)} skeleton={<Skeleton lines={2} />}>
      {(path) => {
        const next = nextLesson(path);
        return (
          <>
            <LessonsProgress path={path} />
            {next ? (
              <UpNext {...props} next={next} lang={path.language} to={linkTo(path, next.id)} />
            ) : (
              <HeldUp path={path} />
            )}
          </>
        );
      }}
    </QueryView>
  );
}

function Renewal({ enrollment, certificate, first }: CardProps) {
  const t = useText();
  return (
    <LinkButton
      to={enrollment.record_id ? "/records" : `/certificates/${certificate?.id}`}
      variant={first ? "primary" : "secondary"}
      icon={RefreshCw}
    >
      {t("home.renew")}
    </LinkButton>
  );
}
