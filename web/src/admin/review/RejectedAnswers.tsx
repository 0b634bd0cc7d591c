import { Check } from "lucide-react";
import { $api, api, bodyOf, type Schemas } from "../../api/client";
import { Button, Card, Column, ErrorBanner, Eyebrow, Muted, Row, toast } from "../../design";
import { paramsOf, type Schema } from "../course/schema";
import { useDraftWrite } from "../course/seen";
import { Keyed } from "./Keyed";
import { useText } from "./text";

const PATH = "/api/v1/courses/{course_id}/rejected-answers";

/** What people typed and had refused. Draws nothing while there is none. */
export function RejectedAnswers({ schema }: { schema: Schema }) {
  const t = useText();
  const listed = $api.useQuery("get", PATH, { params: paramsOf(schema) });
  const accept = useDraftWrite(schema.draft_version, async (query, body: Schemas["Acceptance"]) => {
    const params = { ...paramsOf(schema), query };
    const { learners } = await bodyOf(api.POST(`${PATH}/accept`, { params, body }));
    toast(t("rejected.accepted", { count: learners }));
  });
  const questions = listed.data?.items ?? [];
  const error = accept.error ?? listed.error;
  if (questions.length === 0) return <ErrorBanner error={error} />;
  return (
    <Card role="group" aria-label={t("rejected.title")}>
      <Column gap={1}>
        <h2>{t("rejected.title")}</h2>
        <Muted>{t("rejected.body")}</Muted>
      </Column>
      <ErrorBanner error={error} />
      {questions.map(({ node_title, item, answers }) => (
        <Column key={item.item_id} gap={2}>
          <Eyebrow lang={schema.language}>{node_title}</Eyebrow>
          <Keyed item={item} lang={schema.language} />
          {answers.map(({ blank, text, people, other_figure }) => (
            <Row key={blank + text} gap={2}>
              <strong lang={schema.language}>
                <q>{text}</q>
              </strong>
              <Muted>
                {"blanks" in item.key &&
                  item.key.blanks.length > 1 &&
                  `${t("rejected.blank", { number: blank + 1 })} · `}
                {t("rejected.people", { count: people })}
                {other_figure && ` · ${t("rejected.otherFigure")}`}
              </Muted>
              {!other_figure && !schema.archived && (
                <Button
                  size="sm"
                  icon={Check}
                  aria-label={t("rejected.acceptThis", { text })}
                  isDisabled={accept.isPending}
                  onPress={() => accept.mutate({ item_id: item.item_id, blank, text })}
                >
                  {t("rejected.accept")}
                </Button>
              )}
            </Row>
          ))}
        </Column>
      ))}
    </Card>
  );
}
