import { useState } from "react";
import { api, bodyOf } from "../../api/client";
import { RadioGroup, Row } from "../../design";
import type { Question } from "../../questions";
import { ReportButton } from "./ReportButton";
import { useText } from "./text";

interface Props {
  nodeId: string;
  question: Question;
}

export function ReportQuestion({ nodeId, question }: Props) {
  const t = useText();
  const isSort = question.item_type === "sort";
  const [place, setPlace] = useState("0");
  const params = { path: { node_id: nodeId } };
  const about = { item_id: question.item_id, option: isSort ? Number(place) : null };
  return (
    <Row justify="end">
      <ReportButton
        subject={question.item_id}
        title={t("report.action")}
        about={t("report.about")}
        send={(remark) =>
          bodyOf(
            api.POST("/api/v1/nodes/{node_id}/report", { params, body: { ...about, ...remark } }),
          )
        }
      >
        {isSort && (
          <RadioGroup
            label={t("report.statement")}
            options={question.options.map((label, at) => ({ value: String(at), label }))}
            value={place}
            onChange={setPlace}
          />
        )}
      </ReportButton>
    </Row>
  );
}
