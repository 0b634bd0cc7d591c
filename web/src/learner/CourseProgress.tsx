import { ProgressBar } from "../design";
import type { Course } from "./course";
import { useText } from "./text";

export function CourseProgress({ course }: { course: Course }) {
  const t = useText();
  const own = course.nodes.filter((node) => !node.for_other_jobs);
  const done = own.filter((node) => node.state === "mastered").length;
  const total = own.length;
  return (
    <ProgressBar
      label={t("progress.label")}

      value={done}
      max={total}
      valueLabel={t("progress.value", { done, total })}
    />
  );
}
