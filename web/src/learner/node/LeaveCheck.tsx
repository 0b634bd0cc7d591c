import { BookLock, BookOpen } from "lucide-react";
import { useSearchParams } from "react-router";
import { $api } from "../../api/client";
import { Button, EmptyState, ErrorBanner, LinkButton, Row } from "../../design";
import { announceRun } from "./runNews";
import { Spotlight } from "./Spotlight";
import { useText } from "./text";

/** In place of a critical topic's lesson, while a run of its check is under way. */
export function LeaveCheck({ nodeId }: { nodeId: string }) {
  const t = useText();
  const [, setSearch] = useSearchParams();
  const leave = $api.useMutation("post", "/api/v1/nodes/{node_id}/check/leave", {
    onSuccess: () => {
      announceRun();
      setSearch({ step: "lesson" }, { replace: true });
    },
  });
  return (
    <Spotlight label={t("leave.title")}>
      <EmptyState
        icon={BookLock}
        title={t("leave.title")}
        action={
          <Row justify="center">
            <LinkButton to="?step=check" variant="primary">
              {t("leave.stay")}
            </LinkButton>
            <Button
              icon={BookOpen}
              isPending={leave.isPending}
              onPress={() => leave.mutate({ params: { path: { node_id: nodeId } } })}
            >
              {t("leave.go")}
            </Button>
          </Row>
        }
      >
        {t("leave.body")}
      </EmptyState>
      <ErrorBanner error={leave.error} />
    </Spotlight>
  );
}
