import type { Schemas } from "../../api/client";
import { Muted } from "../../design";
import { useFormat } from "../../i18n/format";
import { useText } from "./text";

export function Waived({ waiver }: { waiver: Schemas["SignedWaiver"] }) {
  const t = useText();
  const format = useFormat();
  const name = waiver.by_name ?? t("erased");
  return (
    <Muted>
      {t("how.waiver", { name, date: format.dateTime(waiver.at), reason: waiver.reason })}
    </Muted>
  );
}
