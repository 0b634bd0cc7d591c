import { useLocale } from "../../i18n";
import { useText } from "../text";

type Spent = { cost_usd: number | string; unpriced_tokens: number };

/** Models are priced in dollars, and one request can cost well under a cent. */
export function useDollars(): (spent: Spent, sharedBy?: number) => string {
  const t = useText();
  const locale = useLocale();
  return (spent, sharedBy = 1) => {
    const amount = Number(spent.cost_usd) / sharedBy;
    const known = amount.toLocaleString(locale, {
      style: "currency",
      currency: "USD",
      maximumFractionDigits: amount < 1 ? 4 : 2,
    });
    if (spent.unpriced_tokens === 0) return known;
    return amount === 0 ? t("cost.unknown") : t("cost.partlyKnown", { known });
  };
}
