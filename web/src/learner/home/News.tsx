import { LockOpen, PenLine } from "lucide-react";
import { Link } from "react-router";
import { $api } from "../../api/client";
import { Banner } from "../../design";
import { linkTo } from "../fixed/path";
import { useText } from "../text";

/** What someone else did while the learner was away. */
export function News() {
  const t = useText();
  const topics = $api.useQuery("get", "/api/v1/users/me/practice").data?.items ?? [];
  const marks = $api.useQuery("get", "/api/v1/users/me/marks").data?.items ?? [];
  return (
    <>
      {topics
        .filter(({ reopened }) => reopened)
        .map(({ course_id, node_id, title, language }) => (
          <Banner key={node_id} role="note" tone="info" icon={LockOpen} title={t("news.reopened")}>
            <Link to={`/learn/${course_id}/${node_id}`} lang={language}>
              {title}
            </Link>
          </Banner>
        ))}
      {marks.map((mark) => (
        <Banner
          key={mark.exercise_id}
          role="note"
          tone={mark.passed ? "success" : "warn"}
          icon={PenLine}
          title={t(mark.passed ? "news.passed" : "news.failed")}
        >
          <Link to={linkTo(mark, mark.lesson_id)} lang={mark.language}>
            {mark.title} · {mark.course_title}
          </Link>
        </Banner>
      ))}
    </>
  );
}
