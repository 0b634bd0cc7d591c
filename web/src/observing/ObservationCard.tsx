import { CircleCheck, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import type { Schemas } from "../api/client";
import { Badge, Card, Muted, Row } from "../design";
import { useFormat } from "../i18n/format";
import styles from "./observing.module.css";
import { useText } from "./text";

interface Props {
  observation: Schemas["CertifiedObservation"];
  children?: ReactNode;
}

/** What the observer saw, step by step, and who has signed it. */
export function ObservationCard({ observation, children }: Props) {
  const t = useText();
  const format = useFormat();
  const { title, marks, observer_name, observed_at, signed_at } = observation;
  const passed = marks.every((mark) => mark.passed);
  return (
    <Card role="group" aria-label={title}>
      <Row justify="between">
        <h3>{title}</h3>
        <Badge tone={passed ? "success" : "warn"}>{t(passed ? "passed" : "failed")}</Badge>
      </Row>
      <ol className={styles.marks}>
        {marks.map(({ step, passed, note }, at) => (
          <li key={at}>
            <p>{step}</p>
            <Badge tone={passed ? "success" : "warn"} icon={passed ? CircleCheck : CircleX}>
              {t(passed ? "right" : "practise")}
            </Badge>
            {note && <Muted>{note}</Muted>}
          </li>
        ))}
      </ol>
      <Muted>
        {t("observedBy", {
          name: observer_name ?? t("erased"),
          date: format.dateTime(observed_at),
        })}{" "}
        {signed_at ? t("signed", { date: format.dateTime(signed_at) }) : t("unsigned")}
      </Muted>
      {children}
    </Card>
  );
}
