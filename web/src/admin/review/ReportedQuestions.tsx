import { Flag } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { $api, api, bodyOf, type Schemas } from "../../api/client";
import {
  Badge,
  Button,
  Card,
  Confirm,
  ErrorBanner,
  FormDialog,
  Muted,
  Row,
  toast,
} from "../../design";
import { useLanguageName } from "../../i18n/languages";
import { paramsOf, type Schema, tabPath } from "../course/schema";
import { useDraftWrite, useEdit } from "../course/seen";
import { Keyed } from "./Keyed";
import { draftOf, formOf } from "./questionDraft";
import { QuestionFields, TypeField } from "./QuestionFields";
import { useText } from "./text";

const PATH = "/api/v1/courses/{course_id}/question-reports";

/** Draws nothing while no report is open. */
export function ReportedQuestions({ schema }: { schema: Schema }) {
  const reports = $api.useQuery("get", PATH, { params: paramsOf(schema) });
  return reports.data?.items.map((report) => (
    <Report key={report.revision_id + report.item.item_id} schema={schema} report={report} />
  ));
}

interface Props {
  schema: Schema;
  report: Schemas["ReportedQuestion"];
}
type Ruling = Pick<Schemas["Ruling"], "outcome" | "replacement">;

function useSettle({ schema, report }: Props, onDone?: () => void) {
  const t = useText();
  return useDraftWrite(schema.draft_version, async (query, ruling: Ruling) => {
    const body = { revision_id: report.revision_id, item_id: report.item.item_id, ...ruling };
    const { learners: count } = await bodyOf(
      api.POST(`${PATH}/settle`, { params: { ...paramsOf(schema), query }, body }),
    );
    // Here, as the report is gone from the screen by the time that the write counts as done.
    onDone?.();
    if (ruling.replacement) toast(t("reported.corrected", { count }));
    else if (ruling.outcome === "voided") toast(t("reported.voided", { count }));
  });
}

function Report({ schema, report }: Props) {
  const t = useText();
  const [open, setOpen] = useState<"void" | "correct">();
  const close = () => setOpen(undefined);
  const { item, remarks, node_id, node_title, still_asked, can_be_spared } = report;
  const settle = useSettle({ schema, report });
  const nameOf = useLanguageName();
  return (
    <Card role="group" aria-label={t("reported.title", { question: item.question })}>
      <Row>
        <Badge tone="warn" icon={Flag}>
          {t("reported.count", { count: report.people })}
        </Badge>
        <Link to={tabPath(schema, "review", node_id)} lang={schema.language}>
          {node_title}
        </Link>
      </Row>
      <div>
        <Keyed item={item} lang={schema.language} />
      </div>
      <Muted>{t("reported.manual", { quote: item.quote })}</Muted>
      <ul>
        {remarks.map(({ reason, comment, translated_into }, at) => (
          <li key={at}>
            {t(`reported.${reason}`)} {comment && <q>{comment}</q>}{" "}
            {translated_into && (
              <Link to={`${tabPath(schema, "languages")}?language=${translated_into}`}>
                {t("reported.translated", { language: nameOf(translated_into) })}
              </Link>
            )}
          </li>
        ))}
      </ul>
      {!still_asked && <Muted>{t("reported.gone")}</Muted>}
      {!can_be_spared && <Muted>{t("reported.needed")}</Muted>}
      {open !== "void" && <ErrorBanner error={settle.error} />}
      <Row>
        {still_asked && <Button onPress={() => setOpen("correct")}>{t("reported.correct")}</Button>}
        {can_be_spared && <Button onPress={() => setOpen("void")}>{t("reported.void")}</Button>}
        <Button variant="quiet" onPress={() => settle.mutate({ outcome: "dismissed" })}>
          {t("reported.dismiss")}
        </Button>
      </Row>
      <Confirm
        isOpen={open === "void"}
        title={t("reported.void")}
        confirmLabel={t("reported.confirm")}
        isPending={settle.isPending}
        error={settle.error}
        onConfirm={() => settle.mutate({ outcome: "voided" })}
        onClose={close}
      >
        {t("reported.body")}
      </Confirm>
      {open === "correct" && <Correction {...{ schema, report }} onClose={close} />}
    </Card>
  );
}

function Correction({ onClose, ...props }: Props & { onClose: () => void }) {
  const t = useText();
  const { item, revision_id } = props.report;
  const {
    fields: draft,
    change,
    discard,
  } = useEdit(`report.${revision_id}.${item.item_id}`, draftOf(item), props.schema.draft_version);
  const finish = () => {
    discard();
    onClose();
  };
  const settle = useSettle(props, finish);
  return (
    <FormDialog
      wide
      title={t("reported.correct")}
      submitLabel={t("reported.publish")}
      write={settle}
      onSubmit={() => settle.mutate({ outcome: "voided", replacement: formOf(draft) })}
      onClose={onClose}
      onCancel={finish}
    >
      <Muted>{t("reported.manual", { quote: item.quote })}</Muted>
      {!item.point && <TypeField noStatement draft={draft} change={change} />}
      <QuestionFields draft={draft} change={change} />
      <p>{t("reported.correctBody")}</p>
    </FormDialog>
  );
}
