import { Column, Muted, ProgressBar } from "../design";
import { type Course, neededIds } from "./course";
import { useText } from "./text";

export function CourseProgress({ course }: { course: Course }) {
  const t = useText();
  const own = course.nodes.filter((node) => !node.for_other_jobs);
  const left = own.filter((node) => node.state !== "mastered");
  const needed = neededIds(course.nodes);
  const owed = left.filter(({ id }) => needed.has(id)).length;
  const total = own.length;
  const done = total - left.length;
  return (
    <Column gap={1}>
      <ProgressBar
        label={t("progress.label")}
        value={done}
        max={total}
        valueLabel={t("progress.value", { done, total })}
      />
      {course.enrollment.status !== "completed" && owed > 0 && owed < left.length && (
        <Muted>{t("progress.owed", { count: owed })}</Muted>
      )}
    </Column>
  );
}
