import { ArrowRight, Check } from "lucide-react";
import { useSearchParams } from "react-router";
import { $api, queryClient } from "../../api/client";
import { hasCode } from "../../api/errors";
import { Button, ErrorBanner, LinkButton, Muted, toast } from "../../design";
import { type Course, type CourseNode, pathOf } from "../course";
import { useText } from "./text";

/** What ends a lesson: its check, its confirmation, or the way back. */
export function Onward({ course, node }: { course: Course; node: CourseNode }) {
  const t = useText();
  const [, setSearch] = useSearchParams();
  const confirm = $api.useMutation("post", "/api/v1/nodes/{node_id}/confirm", {
    onSuccess: () => setSearch({}),
    onError: (error) => {
      if (!hasCode(error, "lesson_not_read")) return;
      toast(t("codes.lesson_not_read"));
      void queryClient.resetQueries({ queryKey: ["lesson-request", node.id] });
    },
  });
  const mastered = node.state === "mastered";
  if (mastered || node.proof === "check") {
    return (
      <LinkButton
        to={mastered ? pathOf(course) : "?step=check"}
        variant="primary"
        size="lg"
        icon={ArrowRight}
      >
        {t(mastered ? "toCourse" : "lesson.toCheck")}
      </LinkButton>
    );
  }
  return (
    <>
      <Muted>{t("confirm.about")}</Muted>
      <Button
        variant="primary"
        size="lg"
        icon={Check}
        isPending={confirm.isPending}
        onPress={() => confirm.mutate({ params: { path: { node_id: node.id } } })}
      >
        {t("confirm.action")}
      </Button>
      <ErrorBanner error={confirm.error} />
    </>
  );
}
