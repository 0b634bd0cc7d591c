import { Check, FastForward } from "lucide-react";
import { useState } from "react";
import { Link, Navigate, useParams, useSearchParams } from "react-router";
import { isRefusal } from "../../api/errors";
import { Page, PageHeader, QueryView } from "../../design";
import { WhatChanged } from "../changes/WhatChanged";
import { type Course, type CourseNode, pathOf, useCourse } from "../course";
import { ChosenLanguage, LanguagePicker } from "../languages/CourseLanguage";
import { AskForHelp } from "../support/AskForHelp";
import { Arrival } from "./Arrival";
import { CheckRun } from "./CheckRun";
import { LeaveCheck } from "./LeaveCheck";
import { Lesson } from "./Lesson";
import styles from "./node.module.css";
import { PreTest } from "./PreTest";
import { useRunNews } from "./runNews";
import { useText } from "./text";

type Step = "pretest" | "lesson" | "check" | "arrival";

export function NodeScreen() {
  const t = useText();
  const { courseId = "", nodeId } = useParams();
  const query = useCourse(courseId);
  return (
    <Page>
      {isRefusal(query.error) && (
        <PageHeader title={t("topic")} back={{ to: "/", label: t("home") }} />
      )}
      <QueryView query={query}>
        {(course) => {
          const node = course.nodes.find(({ id, locked }) => id === nodeId && !locked);
          // The path says why it is locked.
          if (!node) return <Navigate replace to={pathOf(course)} />;
          return (
            <ChosenLanguage value={course.languages.chosen}>
              <Steps key={node.id} course={course} node={node} />
            </ChosenLanguage>
          );
        }}
      </QueryView>
    </Page>
  );
}

function stepOf({ state, proof, in_run }: CourseNode, wished: string | null): Step {
  if (state === "mastered") return wished === "lesson" ? "lesson" : "arrival";
  if (proof === "confirm") return "lesson";
  if (state === "not_started" || state === "probing") return "pretest";
  return wished === "check" || (in_run && wished !== "lesson") ? "check" : "lesson";
}

function Steps({ course, node }: { course: Course; node: CourseNode }) {
  const wished = useSearchParams()[0].get("step");
  const step = stepOf(node, wished);
  const mastered = node.state === "mastered";
  const { original } = course.languages;
  const [onEntry] = useState({ step, status: course.enrollment.status });
  useRunNews();
  // Or the miss that ends the run would turn to the lesson before its reply was read.
  if (step === "check" && wished !== "check") return <Navigate replace to="?step=check" />;
  const afterPreTest = onEntry.step === "pretest" && node.pre_tested && !mastered;
  const completedHere = onEntry.status !== "completed" && course.enrollment.status === "completed";
  const reading = step === "lesson" && !node.in_run;
  // Any other check is open book, so its lesson stays as it was left.
  const keepsLesson = step === "check" && node.criticality !== "critical";
  return (
    <>
      <PageHeader
        title={node.title}
        lang={node.language}
        actions={<LanguagePicker courseId={course.course_id} languages={course.languages} />}
        back={{ to: pathOf(course), label: course.title, lang: course.language }}
      />
      {node.proof === "check" && <StepLinks node={node} step={step} />}
      {reading && node.reopens_at && <AskForHelp nodeId={node.id} />}
      {reading && <WhatChanged course={course} node={node} />}
      {step === "pretest" && <PreTest nodeId={node.id} lang={original} />}
      {step === "lesson" && node.in_run && <LeaveCheck nodeId={node.id} />}
      {(reading || keepsLesson) && (
        <Lesson course={course} node={node} hidden={!reading} afterPreTest={afterPreTest} />
      )}
      {step === "check" && <CheckRun node={node} lang={original} />}
      {reading && !node.reopens_at && <AskForHelp nodeId={node.id} />}
      {step === "arrival" && <Arrival course={course} node={node} complete={completedHere} />}
    </>
  );
}

function StepLinks({ node, step }: { node: CourseNode; step: Step }) {
  const t = useText();
  const withPreTest = node.pre_tested || step === "pretest";
  const steps = (["pretest", "lesson", "check"] as const).slice(withPreTest ? 0 : 1);
  return (
    <nav aria-label={t("steps.label")}>
      <ol className={styles.steps}>
        {steps.map((each, place) => {
          const done = node.state === "mastered" || (each === "pretest" && step !== "pretest");
          const open = step !== "pretest" && (each === "lesson" || (each === "check" && !done));
          const Mark = each === "pretest" || node.route === "check" ? Check : FastForward;
          const label = (
            <>
              {done ? <Mark /> : `${place + 1}.`} {t(`steps.${each}`)}
            </>
          );
          return (
            <li key={each} aria-current={each === step ? "step" : undefined} data-done={done}>
              {open ? <Link to={`?step=${each}`}>{label}</Link> : <span>{label}</span>}
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
