import { BookOpenText, Flag } from "lucide-react";
import { useState } from "react";
import { $api } from "../../api/client";
import { Banner, Button, Column, Dialog, Muted, QueryView } from "../../design";
import { useText } from "./text";
import { WrittenLesson } from "./WrittenLesson";

interface Topic {
  nodeId: string;
  lang: string;
}

/** Opens every lesson that has been written for a topic's learners. */
export function WrittenLessonsButton(topic: Topic) {
  const t = useText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" icon={BookOpenText} onPress={() => setOpen(true)}>
        {t("title")}
      </Button>
      {open && <WrittenLessons {...topic} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Draws nothing while no report is open. */
export function ReportedLessons({ courseId, lang }: { courseId: string; lang: string }) {
  const t = useText();
  const [nodeId, open] = useState<string>();
  const topics = $api.useQuery("get", "/api/v1/courses/{course_id}/lesson-reports", {
    params: { path: { course_id: courseId } },
  });
  return (
    <>
      {topics.data?.items.map(({ node_id, title, reports }) => (
        <Banner
          key={node_id}
          role="note"
          tone="warn"
          icon={Flag}
          action={<Button onPress={() => open(node_id)}>{t("look")}</Button>}
        >
          {t("reportedTopic", { count: reports, title })}
        </Banner>
      ))}
      {nodeId && <WrittenLessons nodeId={nodeId} lang={lang} onClose={() => open(undefined)} />}
    </>
  );
}

function WrittenLessons({ nodeId, lang, onClose }: Topic & { onClose: () => void }) {
  const t = useText();
  const lessons = $api.useQuery("get", "/api/v1/nodes/{node_id}/cached-lessons", {
    params: { path: { node_id: nodeId } },
  });
  return (
    <Dialog isOpen wide title={t("title")} onClose={onClose}>
      <QueryView query={lessons}>
        {({ items }) => (
          <Column>
            <Muted>{t(items.length ? "about" : "none")}</Muted>
            {items.map((lesson) => (
              <WrittenLesson key={lesson.render_id} nodeId={nodeId} lang={lang} lesson={lesson} />
            ))}
          </Column>
        )}
      </QueryView>
    </Dialog>
  );
}
