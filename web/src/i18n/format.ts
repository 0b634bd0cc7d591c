import { useMemo } from "react";
import { appLanguage, i18n, useLocale } from ".";

export function formatsFor(locale: string) {
  const number = new Intl.NumberFormat(locale, { maximumFractionDigits: 6 });
  const percent = new Intl.NumberFormat(locale, { style: "percent" });
  const date = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
  const dateTime = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  const list = new Intl.ListFormat(locale);
  return {
    number: (value: number) => number.format(value),
    percent: (fraction: number) => percent.format(fraction),
    // A bare date would be read as midnight UTC, which in the Americas is the day before.
    date: (iso: string) => date.format(new Date(iso.includes("T") ? iso : `${iso}T00:00`)),
    dateTime: (iso: string) => dateTime.format(new Date(iso)),
    quoted: (text: string) =>
      i18n.t("quoted", { ns: "language", lng: appLanguage(locale), replace: { text } }),
    list: (items: readonly string[]) => list.format(items),
  };
}

export function useFormat(): ReturnType<typeof formatsFor> {
  const locale = useLocale();
  return useMemo(() => formatsFor(locale), [locale]);
}
