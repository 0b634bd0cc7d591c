import { Flag } from "lucide-react";
import { useState } from "react";
import { $api, api, bodyOf, type Schemas } from "../../api/client";
import { Badge, Button, Card, Confirm, ErrorBanner, Muted, Row, toast } from "../../design";
import { paramsOf, type Schema } from "../course/schema";
import { useDraftWrite } from "../course/seen";
import { Keyed } from "./Keyed";
import { useText } from "./text";

const PATH = "/api/v1/courses/{course_id}/question-reports";

/** Draws nothing while no report is open. */
export function ReportedQuestions({ schema }: { schema: Schema }) {
  const reports = $api.useQuery("get", PATH, { params: paramsOf(schema) });
  return reports.data?.items.map((report) => (
    <Report key={report.revision_id + report.item.item_id} schema={schema} report={report} />
  ));
}

function Report({ schema, report }: { schema: Schema; report: Schemas["ReportedQuestion"] }) {
  const t = useText();
  const [asking, ask] = useState(false);
  const { item, revision_id, remarks, node_title } = report;
  const settle = useDraftWrite(
    schema.draft_version,
    async (query, outcome: Schemas["Ruling"]["outcome"]) => {
      const body = { revision_id, item_id: item.item_id, outcome };
      const { learners } = await bodyOf(
        api.POST(`${PATH}/settle`, { params: { ...paramsOf(schema), query }, body }),
      );
      if (outcome === "voided") toast(t("reported.voided", { count: learners }));
    },
  );
  return (
    <Card>
      <Row>
        <Badge tone="warn" icon={Flag}>
          {t("reported.count", { count: remarks.length })}
        </Badge>
        <strong lang={schema.language}>{node_title}</strong>
      </Row>
      <Keyed item={item} lang={schema.language} />
      <Muted>{t("reported.manual", { quote: item.quote })}</Muted>
      <ul>
        {remarks.map(({ reason, comment }, at) => (
          <li key={at}>
            {t(`reported.${reason}`)} {comment && <q>{comment}</q>}
          </li>
        ))}
      </ul>
      {!asking && <ErrorBanner error={settle.error} />}
      <Row>
        <Button onPress={() => ask(true)}>{t("reported.void")}</Button>
        <Button variant="quiet" onPress={() => settle.mutate("dismissed")}>
          {t("reported.dismiss")}
        </Button>
      </Row>
      <Confirm
        isOpen={asking}
        title={t("reported.void")}
        confirmLabel={t("reported.confirm")}
        isPending={settle.isPending}
        error={settle.error}
        onConfirm={() => settle.mutate("voided")}
        onClose={() => ask(false)}
      >
        {t("reported.body")}
      </Confirm>
    </Card>
  );
}
