import { Button, Card, Muted, Row } from "../../design";
import { useFormat } from "../../i18n/format";
import { useText } from "./text";

interface Props {
  /** The details of a `date_order_needed` refusal. */
  asked: Record<string, unknown>;
  onAnswer: (order: "dmy" | "mdy") => void;
}

export function DateOrderQuestion({ asked, onAnswer }: Props) {
  const t = useText();
  const format = useFormat();
  return (
    <Card>
      <h2>{t("import.whichDate", { value: String(asked.value), row: String(asked.row) })}</h2>
      <Muted>{t("import.whichDateHint")}</Muted>
      <Row>
        {(["dmy", "mdy"] as const).map((order) => (
          <Button key={order} onPress={() => onAnswer(order)}>
            {t(`import.${order}`, { date: format.date(String(asked[order])) })}
          </Button>
        ))}
      </Row>
    </Card>
  );
}
