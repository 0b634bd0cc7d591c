import { api, bodyOf } from "../../api/client";
import { ReportButton } from "./ReportButton";
import { useText } from "./text";

interface Props {
  lesson: { node_id: string; render_id: string };
  /** One of its practice questions. */
  itemId?: string;
}

export function ReportLesson({ lesson: { node_id, render_id }, itemId }: Props) {
  const t = useText();
  const params = { path: { node_id, render_id } };
  return (
    <ReportButton
      subject={itemId ?? render_id}
      title={t(itemId ? "report.action" : "report.lesson")}
      about={t("report.aboutLesson")}
      hasKey={!!itemId}
      send={(remark) =>
        bodyOf(
          api.POST("/api/v1/nodes/{node_id}/renders/{render_id}/report", {
            params,
            body: { ...remark, item_id: itemId },
          }),
        )
      }
    />
  );
}
