import { useId } from "react";
import { $api } from "../../api/client";
import { Badge, CardLink, Column, Muted, Row } from "../../design";
import { useFormat } from "../../i18n/format";
import { useText } from "./text";

export function ToPractise() {
  const t = useText();
  const format = useFormat();
  const heading = useId();
  const stuck = $api.useQuery("get", "/api/v1/users/me/practice").data?.items ?? [];
  // Those are news, at the top of the page.
  const nodes = stuck.filter(({ reopened }) => !reopened);
  if (nodes.length === 0) return null;
  return (
    <Column gap={3} role="region" aria-labelledby={heading}>
      <h2 id={heading}>{t("practise.title")}</h2>
      {nodes.map(({ course_id, node_id, reopens_at, ...node }) => (
        <CardLink key={node_id} to={`/learn/${course_id}/${node_id}`}>
          <Row justify="between">
            <strong lang={node.language}>{node.title}</strong>
            {node.asked_at && <Badge tone="info">{t("practise.asked")}</Badge>}
          </Row>
          <Muted>
            <span lang={node.language}>{node.course_title}</span>
            {" · "}
            {reopens_at
              ? t("practise.paused", { date: format.dateTime(reopens_at) })
              : t("practise.open")}
          </Muted>
        </CardLink>
      ))}
    </Column>
  );
}
