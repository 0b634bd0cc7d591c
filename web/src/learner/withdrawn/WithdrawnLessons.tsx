import { $api, type Schemas } from "../../api/client";
import { Banner, Button, ErrorBanner, LinkButton, Row } from "../../design";
import { useText } from "./text";

const PATH = "/api/v1/users/me/withdrawn-lessons";

/** Those that this person read and has yet to acknowledge. An open page hears within a minute. */
export function useWithdrawnLessons() {
  return $api.useQuery("get", PATH, {}, { refetchInterval: 60_000 }).data?.items ?? [];
}

/** With `nodeId`, above that topic's lesson. Without, all of them, each with the way there. */
export function WithdrawnLessons({ nodeId }: { nodeId?: string }) {
  return useWithdrawnLessons()
    .filter(({ node_id }) => !nodeId || node_id === nodeId)
    .map((lesson) => <Notice key={lesson.render_id} lesson={lesson} linked={!nodeId} />);
}

function Notice({ lesson, linked }: { lesson: Schemas["WithdrawnLesson"]; linked: boolean }) {
  const t = useText();
  const { render_id, course_id, node_id, title, note } = lesson;
  const acknowledge = $api.useMutation("delete", `${PATH}/{render_id}`);
  return (
    <Banner tone="warn" title={t("title", { title })}>
      <p>{t("body")}</p>
      {note && <p>{t("note", { note })}</p>}
      <ErrorBanner error={acknowledge.error} />
      <Row>
        {linked && (
          <LinkButton size="sm" to={`/learn/${course_id}/${node_id}?step=lesson`}>
            {t("read")}
          </LinkButton>
        )}
        <Button
          size="sm"
          variant={linked ? "quiet" : "secondary"}
          isPending={acknowledge.isPending}
          onPress={() => acknowledge.mutate({ params: { path: { render_id } } })}
        >
          {t("understood")}
        </Button>
      </Row>
    </Banner>
  );
}
