import { FileDiff } from "lucide-react";
import { $api } from "../../api/client";
import { Badge, ErrorBanner, Muted } from "../../design";
import type { Course, CourseNode } from "../course";
import styles from "./changes.module.css";
import { Edits } from "./Edits";
import { useText } from "./text";

interface Props {
  course: Course;
  node: CourseNode;
  /** On the path, where a long list would push the other topics away. */
  brief?: boolean;
}

const MOST_ON_THE_PATH = 2;

function useChanges(course: Course, node: CourseNode) {
  const changes = $api.useQuery("get", "/api/v1/courses/{course_id}/manual-versions/changes", {
    params: { path: { course_id: course.course_id } },
  });
  const edits = changes.data?.items.find(({ node_id }) => node_id === node.id)?.edits;
  return { edits, error: changes.error };
}

/** Draws nothing unless the learner must take this topic again because its manual changed. */
export function WhatChanged({ course, node, brief }: Props) {
  const t = useText();
  const { edits, error } = useChanges(course, node);
  if (node.state === "mastered") return null;
  if (!edits) return brief ? null : <ErrorBanner error={error} />;
  const shown = brief ? edits.slice(0, MOST_ON_THE_PATH) : edits;
  return (
    <section className={styles.changed} aria-label={t("label", { title: node.title })}>
      <Badge tone="warn" icon={FileDiff}>
        {t("title")}
      </Badge>
      {!brief && <p>{t("why")}</p>}
      <Edits edits={shown} lang={course.languages.original} />
      {edits.length > shown.length && (
        <Muted>{t("more", { count: edits.length - shown.length })}</Muted>
      )}
    </section>
  );
}
