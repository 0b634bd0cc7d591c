import type { Schemas } from "../api/client";
import { Banner } from "../design";
import { useText } from "./text";

/** Says why someone who had done everything has more to do. */
export function AskedAgain({ enrollment }: { enrollment?: Schemas["Enrollment"] }) {
  const t = useText();
  if (enrollment?.round_reason !== "outdated" || enrollment.completed_at) return null;
  return <Banner role="note">{t("outdated")}</Banner>;
}
