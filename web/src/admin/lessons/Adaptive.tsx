import { useMutation } from "@tanstack/react-query";
import { ArrowRight, Undo2, Waypoints } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { api, bodyOf } from "../../api/client";
import { Button, Card, Confirm, ErrorBanner, LinkButton, Muted, Row } from "../../design";
import { useDraft } from "../../session/useDraft";
import { paramsOf, proposeTopics, type Schema, tabPath, useCourseWrite } from "../course/schema";
import { type Manual, uploadManual } from "../courses/upload";
import { ManualReading } from "../courses/ManualReading";
import type { Draft } from "./draft";
import { useText } from "./text";

/** Turning a published fixed course into an adaptive one, and back. */
export function Adaptive({ draft, schema }: { draft: Draft; schema: Schema }) {
  const t = useText();
  const stage = draft.delivery_mode === "dynamic" ? "on" : schema.nodes.length ? "begun" : "off";
  return (
    <Card>
      <h2>{t(`adaptive.${stage}.title`)}</h2>
      <Muted>{t(`adaptive.${stage}.body`)}</Muted>
      {stage === "on" && <GoBack schema={schema} />}
      {stage === "off" && <Begin schema={schema} />}
      {stage === "begun" && (
        <Row>
          <LinkButton to={tabPath(schema, "topics")} icon={ArrowRight}>
            {t("adaptive.begun.action")}
          </LinkButton>
        </Row>
      )}
    </Card>
  );
}

/** Topics are proposed from a manual. A course that has none makes one of its own lessons. */
function Begin({ schema }: { schema: Schema }) {
  const t = useText();
  const navigate = useNavigate();
  const params = paramsOf(schema);
  const [manual, setManual, forget] = useDraft<Manual | null>(
    `own-manual.${schema.course_id}`,
    null,
  );
  const write = useMutation({
    mutationFn: async () => {
      const file = await bodyOf(api.GET("/api/v1/courses/{course_id}/manual", { params }));
      setManual(await uploadManual(new File([file.markdown], file.filename), () => undefined));
    },
  });
  const propose = useMutation({
    mutationFn: (source_document_id: string) => proposeTopics(params, { source_document_id }),
    onSuccess: async () => {
      await navigate(tabPath(schema, "topics"));
      forget();
    },
  });
  const own = schema.source_document_id;
  return (
    <>
      {manual ? (
        <ManualReading manual={manual} onDiscard={forget} onCorrected={setManual}>
          {({ id }) => (
            <Row>
              <Button
                variant="primary"
                isPending={propose.isPending}
                onPress={() => propose.mutate(id)}
              >
                {t("adaptive.propose")}
              </Button>
            </Row>
          )}
        </ManualReading>
      ) : (
        <Row>
          <Button
            icon={Waypoints}
            isPending={write.isPending || propose.isPending}
            onPress={() => (own ? propose.mutate(own) : write.mutate())}
          >
            {t(own ? "adaptive.fromManual" : "adaptive.fromLessons")}
          </Button>
        </Row>
      )}
      <ErrorBanner error={write.error ?? propose.error} />
    </>
  );
}

function GoBack({ schema }: { schema: Schema }) {
  const t = useText();
  const [asking, ask] = useState(false);
  const back = useCourseWrite(() =>
    api.POST("/api/v1/courses/{course_id}/schema/unvalidate", { params: paramsOf(schema) }),
  );
  return (
    <Row>
      <Button icon={Undo2} onPress={() => ask(true)}>
        {t("adaptive.back")}
      </Button>
      <Confirm
        isOpen={asking}
        title={t("adaptive.back")}
        confirmLabel={t("adaptive.backConfirm")}
        isPending={back.isPending}
        error={back.error}
        onConfirm={() => back.mutate()}
        onClose={() => ask(false)}
      >
        {t("adaptive.backBody")}
      </Confirm>
    </Row>
  );
}
